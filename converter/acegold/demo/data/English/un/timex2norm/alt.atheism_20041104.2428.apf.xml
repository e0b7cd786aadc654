<?xml version="1.0"?>
<!DOCTYPE source_file SYSTEM "apf.v5.1.1.dtd">
<source_file URI="alt.atheism_20041104.2428.sgm" SOURCE="usenet" TYPE="text" AUTHOR="acegold (invented text, model-labelled)" ENCODING="UTF-8">
<document DOCID="alt.atheism_20041104.2428">
<entity ID="alt.atheism_20041104.2428-E1" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
<entity_mention ID="alt.atheism_20041104.2428-E1-1" TYPE="NAM" LDCTYPE="NAM">
<extent>
<charseq START="90" END="98">quietlamp</charseq>
</extent>
<head>
<charseq START="90" END="98">quietlamp</charseq>
</head>
</entity_mention>
<entity_attributes>
<name NAME="quietlamp">
<charseq START="90" END="98">quietlamp</charseq>
</name>
</entity_attributes>
</entity>
<entity ID="alt.atheism_20041104.2428-E2" TYPE="ORG" SUBTYPE="Non-Governmental" CLASS="SPC">
<entity_mention ID="alt.atheism_20041104.2428-E2-1" TYPE="NAM" LDCTYPE="NAM">
<extent>
<charseq START="153" END="171">The Lantern Society</charseq>
</extent>
<head>
<charseq START="157" END="171">Lantern Society</charseq>
</head>
</entity_mention>
<entity_mention ID="alt.atheism_20041104.2428-E2-2" TYPE="PRO" LDCTYPE="PRO">
<extent>
<charseq START="178" END="180">its</charseq>
</extent>
<head>
<charseq START="178" END="180">its</charseq>
</head>
</entity_mention>
<entity_mention ID="alt.atheism_20041104.2428-E2-3" TYPE="PRO" LDCTYPE="PRO">
<extent>
<charseq START="201" END="202">It</charseq>
</extent>
<head>
<charseq START="201" END="202">It</charseq>
</head>
</entity_mention>
<entity_attributes>
<name NAME="Lantern Society">
<charseq START="157" END="171">Lantern Society</charseq>
</name>
</entity_attributes>
</entity>
<entity ID="alt.atheism_20041104.2428-E3" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
<entity_mention ID="alt.atheism_20041104.2428-E3-1" TYPE="NOM" LDCTYPE="NOM">
<extent>
<charseq START="178" END="190">its landlord </charseq>
</extent>
<head>
<charseq START="182" END="190">landlord </charseq>
</head>
</entity_mention>
</entity>
<value ID="alt.atheism_20041104.2428-V1" TYPE="Contact-Info" SUBTYPE="E-Mail">
<value_mention ID="alt.atheism_20041104.2428-V1-1">
<extent>
<charseq START="239" END="257">lantern@example.org</charseq>
</extent>
</value_mention>
</value>
<timex2 ID="alt.atheism_20041104.2428-T1" VAL="2004-11-04">
<timex2_mention ID="alt.atheism_20041104.2428-T1-1">
<extent>
<charseq START="41" END="59">2004-11-04T23:50:00</charseq>
</extent>
</timex2_mention>
</timex2>
<timex2 ID="alt.atheism_20041104.2428-T2" VAL="2004-11-04T23:50:00">
<timex2_mention ID="alt.atheism_20041104.2428-T2-1">
<extent>
<charseq START="102" END="120">2004-11-04T23:50:00</charseq>
</extent>
</timex2_mention>
</timex2>
<timex2 ID="alt.atheism_20041104.2428-T3" VAL="2004-10">
<timex2_mention ID="alt.atheism_20041104.2428-T3-1">
<extent>
<charseq START="221" END="227">October</charseq>
</extent>
</timex2_mention>
</timex2>
<event ID="alt.atheism_20041104.2428-EV1" TYPE="Justice" SUBTYPE="Sue" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
<event_argument REFID="alt.atheism_20041104.2428-E2" ROLE="Plaintiff"/>
<event_argument REFID="alt.atheism_20041104.2428-E3" ROLE="Defendant"/>
<event_mention ID="alt.atheism_20041104.2428-EV1-1">
<extent>
<charseq START="153" END="198">The Lantern Society sued its landlord and lost</charseq>
</extent>
<ldc_scope>
<charseq START="153" END="198">The Lantern Society sued its landlord and lost</charseq>
</ldc_scope>
<anchor>
<charseq START="173" END="176">sued</charseq>
</anchor>
<event_mention_argument REFID="alt.atheism_20041104.2428-E2-1" ROLE="Plaintiff">
<extent>
<charseq START="153" END="171">The Lantern Society</charseq>
</extent>
</event_mention_argument>
<event_mention_argument REFID="alt.atheism_20041104.2428-E3-1" ROLE="Defendant">
<extent>
<charseq START="178" END="190">its landlord </charseq>
</extent>
</event_mention_argument>
</event_mention>
</event>
<event ID="alt.atheism_20041104.2428-EV2" TYPE="Business" SUBTYPE="Declare-Bankruptcy" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
<event_argument REFID="alt.atheism_20041104.2428-E2" ROLE="Org"/>
<event_argument REFID="alt.atheism_20041104.2428-T3" ROLE="Time-Within"/>
<event_mention ID="alt.atheism_20041104.2428-EV2-1">
<extent>
<charseq START="201" END="227">It went bankrupt
in October</charseq>
</extent>
<ldc_scope>
<charseq START="201" END="227">It went bankrupt
in October</charseq>
</ldc_scope>
<anchor>
<charseq START="204" END="216">went bankrupt</charseq>
</anchor>
<event_mention_argument REFID="alt.atheism_20041104.2428-E2-3" ROLE="Org">
<extent>
<charseq START="201" END="202">It</charseq>
</extent>
</event_mention_argument>
<event_mention_argument REFID="alt.atheism_20041104.2428-T3-1" ROLE="Time-Within">
<extent>
<charseq START="221" END="227">October</charseq>
</extent>
</event_mention_argument>
</event_mention>
</event>
</document>
</source_file>
