<?xml version="1.0"?>
<!DOCTYPE source_file SYSTEM "apf.v5.1.1.dtd">
<source_file URI="AGGRESSIVEVOICEDAILY_20041116.1347.sgm" SOURCE="weblog" TYPE="text" AUTHOR="acegold (invented text, model-labelled)" ENCODING="UTF-8">
<document DOCID="AGGRESSIVEVOICEDAILY_20041116.1347">
<entity ID="AGGRESSIVEVOICEDAILY_20041116.1347-E1" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
<entity_mention ID="AGGRESSIVEVOICEDAILY_20041116.1347-E1-1" TYPE="NAM" LDCTYPE="NAM">
<extent>
<charseq START="96" END="99">Wren</charseq>
</extent>
<head>
<charseq START="96" END="99">Wren</charseq>
</head>
</entity_mention>
<entity_mention ID="AGGRESSIVEVOICEDAILY_20041116.1347-E1-2" TYPE="PRO" LDCTYPE="PRO">
<extent>
<charseq START="125" END="126">My</charseq>
</extent>
<head>
<charseq START="125" END="126">My</charseq>
</head>
</entity_mention>
<entity_attributes>
<name NAME="Wren">
<charseq START="96" END="99">Wren</charseq>
</name>
</entity_attributes>
</entity>
<entity ID="AGGRESSIVEVOICEDAILY_20041116.1347-E2" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
<entity_mention ID="AGGRESSIVEVOICEDAILY_20041116.1347-E2-1" TYPE="NOM" LDCTYPE="NOM">
<extent>
<charseq START="125" END="131">My aunt</charseq>
</extent>
<head>
<charseq START="128" END="131">aunt</charseq>
</head>
</entity_mention>
<entity_mention ID="AGGRESSIVEVOICEDAILY_20041116.1347-E2-2" TYPE="NOM" LDCTYPE="NOM">
<extent>
<charseq START="134" END="148">a retired baker</charseq>
</extent>
<head>
<charseq START="144" END="148">baker</charseq>
</head>
</entity_mention>
<entity_mention ID="AGGRESSIVEVOICEDAILY_20041116.1347-E2-3" TYPE="PRO" LDCTYPE="PRO">
<extent>
<charseq START="250" END="252">her</charseq>
</extent>
<head>
<charseq START="250" END="252">her</charseq>
</head>
</entity_mention>
</entity>
<entity ID="AGGRESSIVEVOICEDAILY_20041116.1347-E3" TYPE="ORG" SUBTYPE="Commercial" CLASS="SPC">
<entity_mention ID="AGGRESSIVEVOICEDAILY_20041116.1347-E3-1" TYPE="NOM" LDCTYPE="NOM">
<extent>
<charseq START="159" END="166">a bakery</charseq>
</extent>
<head>
<charseq START="161" END="166">bakery</charseq>
</head>
</entity_mention>
</entity>
<entity ID="AGGRESSIVEVOICEDAILY_20041116.1347-E4" TYPE="PER" SUBTYPE="Group" CLASS="NEG">
<entity_mention ID="AGGRESSIVEVOICEDAILY_20041116.1347-E4-1" TYPE="NOM" LDCTYPE="NOM">
<extent>
<charseq START="214" END="238">Neither of the neighbours</charseq>
</extent>
<head>
<charseq START="229" END="238">neighbours</charseq>
</head>
</entity_mention>
</entity>
<timex2 ID="AGGRESSIVEVOICEDAILY_20041116.1347-T1" VAL="2004-11-16">
<timex2_mention ID="AGGRESSIVEVOICEDAILY_20041116.1347-T1-1">
<extent>
<charseq START="50" END="68">2004-11-16T13:47:00</charseq>
</extent>
</timex2_mention>
</timex2>
<timex2 ID="AGGRESSIVEVOICEDAILY_20041116.1347-T2" VAL="2004-11-16T13:47:00">
<timex2_mention ID="AGGRESSIVEVOICEDAILY_20041116.1347-T2-1">
<extent>
<charseq START="103" END="121">2004-11-16T13:47:00</charseq>
</extent>
</timex2_mention>
</timex2>
<timex2 ID="AGGRESSIVEVOICEDAILY_20041116.1347-T3" VAL="1971">
<timex2_mention ID="AGGRESSIVEVOICEDAILY_20041116.1347-T3-1">
<extent>
<charseq START="171" END="174">1971</charseq>
</extent>
</timex2_mention>
</timex2>
<event ID="AGGRESSIVEVOICEDAILY_20041116.1347-EV1" TYPE="Business" SUBTYPE="Start-Org" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
<event_argument REFID="AGGRESSIVEVOICEDAILY_20041116.1347-E2" ROLE="Agent"/>
<event_argument REFID="AGGRESSIVEVOICEDAILY_20041116.1347-E3" ROLE="Org"/>
<event_argument REFID="AGGRESSIVEVOICEDAILY_20041116.1347-T3" ROLE="Time-Within"/>
<event_mention ID="AGGRESSIVEVOICEDAILY_20041116.1347-EV1-1">
<extent>
<charseq START="125" END="174">My aunt, a retired baker, founded a bakery in 1971</charseq>
</extent>
<ldc_scope>
<charseq START="125" END="174">My aunt, a retired baker, founded a bakery in 1971</charseq>
</ldc_scope>
<anchor>
<charseq START="151" END="157">founded</charseq>
</anchor>
<event_mention_argument REFID="AGGRESSIVEVOICEDAILY_20041116.1347-E2-1" ROLE="Agent">
<extent>
<charseq START="125" END="131">My aunt</charseq>
</extent>
</event_mention_argument>
<event_mention_argument REFID="AGGRESSIVEVOICEDAILY_20041116.1347-E3-1" ROLE="Org">
<extent>
<charseq START="159" END="166">a bakery</charseq>
</extent>
</event_mention_argument>
<event_mention_argument REFID="AGGRESSIVEVOICEDAILY_20041116.1347-T3-1" ROLE="Time-Within">
<extent>
<charseq START="171" END="174">1971</charseq>
</extent>
</event_mention_argument>
</event_mention>
</event>
<event ID="AGGRESSIVEVOICEDAILY_20041116.1347-EV2" TYPE="Transaction" SUBTYPE="Transfer-Money" MODALITY="Asserted" POLARITY="Negative" GENERICITY="Specific" TENSE="Past">
<event_argument REFID="AGGRESSIVEVOICEDAILY_20041116.1347-E4" ROLE="Giver"/>
<event_argument REFID="AGGRESSIVEVOICEDAILY_20041116.1347-E2" ROLE="Recipient"/>
<event_mention ID="AGGRESSIVEVOICEDAILY_20041116.1347-EV2-1">
<extent>
<charseq START="214" END="260">Neither of the neighbours ever lent her a penny</charseq>
</extent>
<ldc_scope>
<charseq START="214" END="260">Neither of the neighbours ever lent her a penny</charseq>
</ldc_scope>
<anchor>
<charseq START="245" END="248">lent</charseq>
</anchor>
<event_mention_argument REFID="AGGRESSIVEVOICEDAILY_20041116.1347-E4-1" ROLE="Giver">
<extent>
<charseq START="214" END="238">Neither of the neighbours</charseq>
</extent>
</event_mention_argument>
<event_mention_argument REFID="AGGRESSIVEVOICEDAILY_20041116.1347-E2-3" ROLE="Recipient">
<extent>
<charseq START="250" END="252">her</charseq>
</extent>
</event_mention_argument>
</event_mention>
</event>
</document>
</source_file>
