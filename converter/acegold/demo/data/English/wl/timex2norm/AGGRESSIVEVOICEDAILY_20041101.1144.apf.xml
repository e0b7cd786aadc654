<?xml version="1.0"?>
<!DOCTYPE source_file SYSTEM "apf.v5.1.1.dtd">
<source_file URI="AGGRESSIVEVOICEDAILY_20041101.1144.sgm" SOURCE="weblog" TYPE="text" AUTHOR="acegold (invented text, model-labelled)" ENCODING="UTF-8">
<document DOCID="AGGRESSIVEVOICEDAILY_20041101.1144">
<entity ID="AGGRESSIVEVOICEDAILY_20041101.1144-E1" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
<entity_mention ID="AGGRESSIVEVOICEDAILY_20041101.1144-E1-1" TYPE="NAM" LDCTYPE="NAM">
<extent>
<charseq START="93" END="96">Wren</charseq>
</extent>
<head>
<charseq START="93" END="96">Wren</charseq>
</head>
</entity_mention>
<entity_mention ID="AGGRESSIVEVOICEDAILY_20041101.1144-E1-2" TYPE="PRO" LDCTYPE="PRO">
<extent>
<charseq START="213" END="213">I</charseq>
</extent>
<head>
<charseq START="213" END="213">I</charseq>
</head>
</entity_mention>
<entity_attributes>
<name NAME="Wren">
<charseq START="93" END="96">Wren</charseq>
</name>
</entity_attributes>
</entity>
<entity ID="AGGRESSIVEVOICEDAILY_20041101.1144-E2" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
<entity_mention ID="AGGRESSIVEVOICEDAILY_20041101.1144-E2-1" TYPE="NOM" LDCTYPE="NOM">
<extent>
<charseq START="122" END="129">The jury</charseq>
</extent>
<head>
<charseq START="126" END="129">jury</charseq>
</head>
</entity_mention>
</entity>
<entity ID="AGGRESSIVEVOICEDAILY_20041101.1144-E3" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
<entity_mention ID="AGGRESSIVEVOICEDAILY_20041101.1144-E3-1" TYPE="NOM" LDCTYPE="NOM">
<extent>
<charseq START="141" END="166">the captain of the trawler</charseq>
</extent>
<head>
<charseq START="145" END="151">captain</charseq>
</head>
</entity_mention>
<entity_mention ID="AGGRESSIVEVOICEDAILY_20041101.1144-E3-2" TYPE="PRO" LDCTYPE="PRO">
<extent>
<charseq START="182" END="183">he</charseq>
</extent>
<head>
<charseq START="182" END="183">he</charseq>
</head>
</entity_mention>
<entity_mention ID="AGGRESSIVEVOICEDAILY_20041101.1144-E3-3" TYPE="PRO" LDCTYPE="PRO">
<extent>
<charseq START="220" END="221">he</charseq>
</extent>
<head>
<charseq START="220" END="221">he</charseq>
</head>
</entity_mention>
</entity>
<value ID="AGGRESSIVEVOICEDAILY_20041101.1144-V1" TYPE="Crime">
<value_mention ID="AGGRESSIVEVOICEDAILY_20041101.1144-V1-1">
<extent>
<charseq START="171" END="175">arson</charseq>
</extent>
</value_mention>
</value>
<value ID="AGGRESSIVEVOICEDAILY_20041101.1144-V2" TYPE="Sentence">
<value_mention ID="AGGRESSIVEVOICEDAILY_20041101.1144-V2-1">
<extent>
<charseq START="202" END="210">six years</charseq>
</extent>
</value_mention>
</value>
<timex2 ID="AGGRESSIVEVOICEDAILY_20041101.1144-T1" VAL="2004-11-01">
<timex2_mention ID="AGGRESSIVEVOICEDAILY_20041101.1144-T1-1">
<extent>
<charseq START="50" END="68">2004-11-01T11:44:00</charseq>
</extent>
</timex2_mention>
</timex2>
<timex2 ID="AGGRESSIVEVOICEDAILY_20041101.1144-T2" VAL="2004-11-01T11:44:00">
<timex2_mention ID="AGGRESSIVEVOICEDAILY_20041101.1144-T2-1">
<extent>
<charseq START="100" END="118">2004-11-01T11:44:00</charseq>
</extent>
</timex2_mention>
</timex2>
<event ID="AGGRESSIVEVOICEDAILY_20041101.1144-EV1" TYPE="Justice" SUBTYPE="Convict" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
<event_argument REFID="AGGRESSIVEVOICEDAILY_20041101.1144-E2" ROLE="Adjudicator"/>
<event_argument REFID="AGGRESSIVEVOICEDAILY_20041101.1144-E3" ROLE="Defendant"/>
<event_argument REFID="AGGRESSIVEVOICEDAILY_20041101.1144-V1" ROLE="Crime"/>
<event_mention ID="AGGRESSIVEVOICEDAILY_20041101.1144-EV1-1">
<extent>
<charseq START="122" END="210">The jury convicted the captain of the trawler of arson, and he
was sentenced to six years</charseq>
</extent>
<ldc_scope>
<charseq START="122" END="210">The jury convicted the captain of the trawler of arson, and he
was sentenced to six years</charseq>
</ldc_scope>
<anchor>
<charseq START="131" END="139">convicted</charseq>
</anchor>
<event_mention_argument REFID="AGGRESSIVEVOICEDAILY_20041101.1144-E2-1" ROLE="Adjudicator">
<extent>
<charseq START="122" END="129">The jury</charseq>
</extent>
</event_mention_argument>
<event_mention_argument REFID="AGGRESSIVEVOICEDAILY_20041101.1144-E3-1" ROLE="Defendant">
<extent>
<charseq START="141" END="166">the captain of the trawler</charseq>
</extent>
</event_mention_argument>
<event_mention_argument REFID="AGGRESSIVEVOICEDAILY_20041101.1144-V1-1" ROLE="Crime">
<extent>
<charseq START="171" END="175">arson</charseq>
</extent>
</event_mention_argument>
</event_mention>
</event>
<event ID="AGGRESSIVEVOICEDAILY_20041101.1144-EV2" TYPE="Justice" SUBTYPE="Sentence" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
<event_argument REFID="AGGRESSIVEVOICEDAILY_20041101.1144-E3" ROLE="Defendant"/>
<event_argument REFID="AGGRESSIVEVOICEDAILY_20041101.1144-V2" ROLE="Sentence"/>
<event_argument REFID="AGGRESSIVEVOICEDAILY_20041101.1144-V1" ROLE="Crime"/>
<event_mention ID="AGGRESSIVEVOICEDAILY_20041101.1144-EV2-1">
<extent>
<charseq START="122" END="210">The jury convicted the captain of the trawler of arson, and he
was sentenced to six years</charseq>
</extent>
<ldc_scope>
<charseq START="122" END="210">The jury convicted the captain of the trawler of arson, and he
was sentenced to six years</charseq>
</ldc_scope>
<anchor>
<charseq START="189" END="197">sentenced</charseq>
</anchor>
<event_mention_argument REFID="AGGRESSIVEVOICEDAILY_20041101.1144-E3-2" ROLE="Defendant">
<extent>
<charseq START="182" END="183">he</charseq>
</extent>
</event_mention_argument>
<event_mention_argument REFID="AGGRESSIVEVOICEDAILY_20041101.1144-V2-1" ROLE="Sentence">
<extent>
<charseq START="202" END="210">six years</charseq>
</extent>
</event_mention_argument>
<event_mention_argument REFID="AGGRESSIVEVOICEDAILY_20041101.1144-V1-1" ROLE="Crime">
<extent>
<charseq START="171" END="175">arson</charseq>
</extent>
</event_mention_argument>
</event_mention>
</event>
<event ID="AGGRESSIVEVOICEDAILY_20041101.1144-EV3" TYPE="Justice" SUBTYPE="Appeal" MODALITY="Other" POLARITY="Positive" GENERICITY="Specific" TENSE="Future">
<event_argument REFID="AGGRESSIVEVOICEDAILY_20041101.1144-E3" ROLE="Plaintiff"/>
<event_mention ID="AGGRESSIVEVOICEDAILY_20041101.1144-EV3-1">
<extent>
<charseq START="213" END="229">I hope he appeals</charseq>
</extent>
<ldc_scope>
<charseq START="213" END="229">I hope he appeals</charseq>
</ldc_scope>
<anchor>
<charseq START="223" END="229">appeals</charseq>
</anchor>
<event_mention_argument REFID="AGGRESSIVEVOICEDAILY_20041101.1144-E3-3" ROLE="Plaintiff">
<extent>
<charseq START="220" END="221">he</charseq>
</extent>
</event_mention_argument>
</event_mention>
</event>
</document>
</source_file>
