<?xml version="1.0"?>
<!DOCTYPE source_file SYSTEM "apf.v5.1.1.dtd">
<source_file URI="CNN_CF_20030303.1900.00.sgm" SOURCE="broadcast conversation" TYPE="text" AUTHOR="acegold (invented text, model-labelled)" ENCODING="UTF-8">
<document DOCID="CNN_CF_20030303.1900.00">
<entity ID="CNN_CF_20030303.1900.00-E1" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
<entity_mention ID="CNN_CF_20030303.1900.00-E1-1" TYPE="NAM" LDCTYPE="NAM">
<extent>
<charseq START="93" END="99">DUNMORE</charseq>
</extent>
<head>
<charseq START="93" END="99">DUNMORE</charseq>
</head>
</entity_mention>
<entity_attributes>
<name NAME="DUNMORE">
<charseq START="93" END="99">DUNMORE</charseq>
</name>
</entity_attributes>
</entity>
<entity ID="CNN_CF_20030303.1900.00-E2" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
<entity_mention ID="CNN_CF_20030303.1900.00-E2-1" TYPE="NAM" LDCTYPE="NAM">
<extent>
<charseq START="143" END="146">PELL</charseq>
</extent>
<head>
<charseq START="143" END="146">PELL</charseq>
</head>
</entity_mention>
<entity_mention ID="CNN_CF_20030303.1900.00-E2-2" TYPE="NOM" LDCTYPE="NOM">
<extent>
<charseq START="102" END="108">Senator</charseq>
</extent>
<head>
<charseq START="102" END="108">Senator</charseq>
</head>
</entity_mention>
<entity_mention ID="CNN_CF_20030303.1900.00-E2-3" TYPE="PRO" LDCTYPE="PRO">
<extent>
<charseq START="190" END="190">I</charseq>
</extent>
<head>
<charseq START="190" END="190">I</charseq>
</head>
</entity_mention>
<entity_attributes>
<name NAME="PELL">
<charseq START="143" END="146">PELL</charseq>
</name>
</entity_attributes>
</entity>
<entity ID="CNN_CF_20030303.1900.00-E3" TYPE="ORG" SUBTYPE="Commercial" CLASS="SPC">
<entity_mention ID="CNN_CF_20030303.1900.00-E3-1" TYPE="NOM" LDCTYPE="NOM">
<extent>
<charseq START="118" END="128">the company</charseq>
</extent>
<head>
<charseq START="122" END="128">company</charseq>
</head>
</entity_mention>
<entity_mention ID="CNN_CF_20030303.1900.00-E3-2" TYPE="PRO" LDCTYPE="PRO">
<extent>
<charseq START="171" END="172">it</charseq>
</extent>
<head>
<charseq START="171" END="172">it</charseq>
</head>
</entity_mention>
<entity_mention ID="CNN_CF_20030303.1900.00-E3-3" TYPE="PRO" LDCTYPE="PRO">
<extent>
<charseq START="201" END="203">its</charseq>
</extent>
<head>
<charseq START="201" END="203">its</charseq>
</head>
</entity_mention>
</entity>
<entity ID="CNN_CF_20030303.1900.00-E4" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
<entity_mention ID="CNN_CF_20030303.1900.00-E4-1" TYPE="NOM" LDCTYPE="NOM">
<extent>
<charseq START="149" END="155">A judge</charseq>
</extent>
<head>
<charseq START="151" END="155">judge</charseq>
</head>
</entity_mention>
</entity>
<entity ID="CNN_CF_20030303.1900.00-E5" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
<entity_mention ID="CNN_CF_20030303.1900.00-E5-1" TYPE="NOM" LDCTYPE="NOM">
<extent>
<charseq START="201" END="212">its chairman</charseq>
</extent>
<head>
<charseq START="205" END="212">chairman</charseq>
</head>
</entity_mention>
</entity>
<value ID="CNN_CF_20030303.1900.00-V1" TYPE="Numeric" SUBTYPE="Money">
<value_mention ID="CNN_CF_20030303.1900.00-V1-1">
<extent>
<charseq START="174" END="183">$2 million</charseq>
</extent>
</value_mention>
</value>
<timex2 ID="CNN_CF_20030303.1900.00-T1" VAL="2003-03-03">
<timex2_mention ID="CNN_CF_20030303.1900.00-T1-1">
<extent>
<charseq START="36" END="60">2003-03-03T19:00:00-05:00</charseq>
</extent>
</timex2_mention>
</timex2>
<timex2 ID="CNN_CF_20030303.1900.00-T2" VAL="2003-03-02">
<timex2_mention ID="CNN_CF_20030303.1900.00-T2-1">
<extent>
<charseq START="214" END="222">yesterday</charseq>
</extent>
</timex2_mention>
</timex2>
<relation ID="CNN_CF_20030303.1900.00-R1" TYPE="ORG-AFF" SUBTYPE="Employment" MODALITY="Asserted" TENSE="Present">
<relation_argument REFID="CNN_CF_20030303.1900.00-E5" ROLE="Arg-1"/>
<relation_argument REFID="CNN_CF_20030303.1900.00-E3" ROLE="Arg-2"/>
<relation_mention ID="CNN_CF_20030303.1900.00-R1-1" LEXICALCONDITION="Other">
<extent>
<charseq START="201" END="212">its chairman</charseq>
</extent>
<relation_mention_argument REFID="CNN_CF_20030303.1900.00-E5-1" ROLE="Arg-1">
<extent>
<charseq START="201" END="212">its chairman</charseq>
</extent>
</relation_mention_argument>
<relation_mention_argument REFID="CNN_CF_20030303.1900.00-E3-3" ROLE="Arg-2">
<extent>
<charseq START="201" END="203">its</charseq>
</extent>
</relation_mention_argument>
</relation_mention>
</relation>
<event ID="CNN_CF_20030303.1900.00-EV1" TYPE="Justice" SUBTYPE="Fine" MODALITY="Other" POLARITY="Positive" GENERICITY="Specific" TENSE="Unspecified">
<event_argument REFID="CNN_CF_20030303.1900.00-E3" ROLE="Entity"/>
<event_mention ID="CNN_CF_20030303.1900.00-EV1-1">
<extent>
<charseq START="102" END="137">Senator, should the company be fined</charseq>
</extent>
<ldc_scope>
<charseq START="102" END="137">Senator, should the company be fined</charseq>
</ldc_scope>
<anchor>
<charseq START="133" END="137">fined</charseq>
</anchor>
<event_mention_argument REFID="CNN_CF_20030303.1900.00-E3-1" ROLE="Entity">
<extent>
<charseq START="118" END="128">the company</charseq>
</extent>
</event_mention_argument>
</event_mention>
</event>
<event ID="CNN_CF_20030303.1900.00-EV2" TYPE="Justice" SUBTYPE="Fine" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
<event_argument REFID="CNN_CF_20030303.1900.00-E4" ROLE="Adjudicator"/>
<event_argument REFID="CNN_CF_20030303.1900.00-E3" ROLE="Entity"/>
<event_argument REFID="CNN_CF_20030303.1900.00-V1" ROLE="Money"/>
<event_mention ID="CNN_CF_20030303.1900.00-EV2-1">
<extent>
<charseq START="149" END="183">A judge already fined it $2 million</charseq>
</extent>
<ldc_scope>
<charseq START="149" END="183">A judge already fined it $2 million</charseq>
</ldc_scope>
<anchor>
<charseq START="165" END="169">fined</charseq>
</anchor>
<event_mention_argument REFID="CNN_CF_20030303.1900.00-E4-1" ROLE="Adjudicator">
<extent>
<charseq START="149" END="155">A judge</charseq>
</extent>
</event_mention_argument>
<event_mention_argument REFID="CNN_CF_20030303.1900.00-E3-2" ROLE="Entity">
<extent>
<charseq START="171" END="172">it</charseq>
</extent>
</event_mention_argument>
<event_mention_argument REFID="CNN_CF_20030303.1900.00-V1-1" ROLE="Money">
<extent>
<charseq START="174" END="183">$2 million</charseq>
</extent>
</event_mention_argument>
</event_mention>
</event>
<event ID="CNN_CF_20030303.1900.00-EV3" TYPE="Contact" SUBTYPE="Phone-Write" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
<event_argument REFID="CNN_CF_20030303.1900.00-E2" ROLE="Entity"/>
<event_argument REFID="CNN_CF_20030303.1900.00-E5" ROLE="Entity"/>
<event_argument REFID="CNN_CF_20030303.1900.00-T2" ROLE="Time-Within"/>
<event_mention ID="CNN_CF_20030303.1900.00-EV3-1">
<extent>
<charseq START="186" END="222">And I wrote to its chairman
yesterday</charseq>
</extent>
<ldc_scope>
<charseq START="186" END="222">And I wrote to its chairman
yesterday</charseq>
</ldc_scope>
<anchor>
<charseq START="192" END="196">wrote</charseq>
</anchor>
<event_mention_argument REFID="CNN_CF_20030303.1900.00-E2-3" ROLE="Entity">
<extent>
<charseq START="190" END="190">I</charseq>
</extent>
</event_mention_argument>
<event_mention_argument REFID="CNN_CF_20030303.1900.00-E5-1" ROLE="Entity">
<extent>
<charseq START="201" END="212">its chairman</charseq>
</extent>
</event_mention_argument>
<event_mention_argument REFID="CNN_CF_20030303.1900.00-T2-1" ROLE="Time-Within">
<extent>
<charseq START="214" END="222">yesterday</charseq>
</extent>
</event_mention_argument>
</event_mention>
</event>
</document>
</source_file>
