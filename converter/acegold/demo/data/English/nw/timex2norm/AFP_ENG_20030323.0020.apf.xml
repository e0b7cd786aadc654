<?xml version="1.0"?>
<!DOCTYPE source_file SYSTEM "apf.v5.1.1.dtd">
<source_file URI="AFP_ENG_20030323.0020.sgm" SOURCE="newswire" TYPE="text" AUTHOR="acegold (invented text, model-labelled)" ENCODING="UTF-8">
<document DOCID="AFP_ENG_20030323.0020">
<entity ID="AFP_ENG_20030323.0020-E1" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
<entity_mention ID="AFP_ENG_20030323.0020-E1-1" TYPE="NOM" LDCTYPE="NOM">
<extent>
<charseq START="83" END="105">Voters in Ostrava Minor</charseq>
</extent>
<head>
<charseq START="83" END="88">Voters</charseq>
</head>
</entity_mention>
</entity>
<entity ID="AFP_ENG_20030323.0020-E2" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
<entity_mention ID="AFP_ENG_20030323.0020-E2-1" TYPE="NAM" LDCTYPE="NAM">
<extent>
<charseq START="93" END="105">Ostrava Minor</charseq>
</extent>
<head>
<charseq START="93" END="105">Ostrava Minor</charseq>
</head>
</entity_mention>
<entity_mention ID="AFP_ENG_20030323.0020-E2-2" TYPE="NOM" LDCTYPE="NOM">
<extent>
<charseq START="224" END="231">the town</charseq>
</extent>
<head>
<charseq START="228" END="231">town</charseq>
</head>
</entity_mention>
<entity_attributes>
<name NAME="Ostrava Minor">
<charseq START="93" END="105">Ostrava Minor</charseq>
</name>
</entity_attributes>
</entity>
<entity ID="AFP_ENG_20030323.0020-E3" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
<entity_mention ID="AFP_ENG_20030323.0020-E3-1" TYPE="NAM" LDCTYPE="NAM">
<extent>
<charseq START="115" END="123">Tomas Vey</charseq>
</extent>
<head>
<charseq START="115" END="123">Tomas Vey</charseq>
</head>
</entity_mention>
<entity_mention ID="AFP_ENG_20030323.0020-E3-2" TYPE="NAM" LDCTYPE="NAM">
<extent>
<charseq START="207" END="209">Vey</charseq>
</extent>
<head>
<charseq START="207" END="209">Vey</charseq>
</head>
</entity_mention>
<entity_mention ID="AFP_ENG_20030323.0020-E3-3" TYPE="PRO" LDCTYPE="PRO">
<extent>
<charseq START="254" END="255">he</charseq>
</extent>
<head>
<charseq START="254" END="255">he</charseq>
</head>
</entity_mention>
<entity_mention ID="AFP_ENG_20030323.0020-E3-4" TYPE="PRO" LDCTYPE="PRO">
<extent>
<charseq START="265" END="267">his</charseq>
</extent>
<head>
<charseq START="265" END="267">his</charseq>
</head>
</entity_mention>
<entity_attributes>
<name NAME="Tomas Vey">
<charseq START="115" END="123">Tomas Vey</charseq>
</name>
<name NAME="Vey">
<charseq START="207" END="209">Vey</charseq>
</name>
</entity_attributes>
</entity>
<entity ID="AFP_ENG_20030323.0020-E4" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
<entity_mention ID="AFP_ENG_20030323.0020-E4-1" TYPE="NOM" LDCTYPE="NOM">
<extent>
<charseq START="265" END="275">his
ex-wife</charseq>
</extent>
<head>
<charseq START="272" END="275">wife</charseq>
</head>
</entity_mention>
</entity>
<entity ID="AFP_ENG_20030323.0020-E5" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
<entity_mention ID="AFP_ENG_20030323.0020-E5-1" TYPE="NAM" LDCTYPE="NAM" ROLE="ORG" METONYMY_MENTION="TRUE">
<extent>
<charseq START="145" END="150">Kessim</charseq>
</extent>
<head>
<charseq START="145" END="150">Kessim</charseq>
</head>
</entity_mention>
<entity_attributes>
<name NAME="Kessim">
<charseq START="145" END="150">Kessim</charseq>
</name>
</entity_attributes>
</entity>
<entity ID="AFP_ENG_20030323.0020-E6" TYPE="ORG" SUBTYPE="Government" CLASS="SPC">
<entity_mention ID="AFP_ENG_20030323.0020-E6-1" TYPE="NOM" LDCTYPE="NOM">
<extent>
<charseq START="177" END="190">the government</charseq>
</extent>
<head>
<charseq START="181" END="190">government</charseq>
</head>
</entity_mention>
</entity>
<value ID="AFP_ENG_20030323.0020-V1" TYPE="Job-Title">
<value_mention ID="AFP_ENG_20030323.0020-V1-1">
<extent>
<charseq START="128" END="132">mayor</charseq>
</extent>
</value_mention>
</value>
<timex2 ID="AFP_ENG_20030323.0020-T1" VAL="2003-03-23">
<timex2_mention ID="AFP_ENG_20030323.0020-T1-1">
<extent>
<charseq START="39" END="46">20030323</charseq>
</extent>
</timex2_mention>
</timex2>
<timex2 ID="AFP_ENG_20030323.0020-T2" VAL="2003-03-23">
<timex2_mention ID="AFP_ENG_20030323.0020-T2-1">
<extent>
<charseq START="137" END="142">Sunday</charseq>
</extent>
</timex2_mention>
</timex2>
<timex2 ID="AFP_ENG_20030323.0020-T3" VAL="1990">
<timex2_mention ID="AFP_ENG_20030323.0020-T3-1">
<extent>
<charseq START="239" END="242">1990</charseq>
</extent>
</timex2_mention>
</timex2>
<relation ID="AFP_ENG_20030323.0020-R1" TYPE="METONYMY">
<relation_argument REFID="AFP_ENG_20030323.0020-E5" ROLE="Arg-1"/>
<relation_argument REFID="AFP_ENG_20030323.0020-E6" ROLE="Arg-2"/>
</relation>
<relation ID="AFP_ENG_20030323.0020-R2" TYPE="GEN-AFF" SUBTYPE="Citizen-Resident-Religion-Ethnicity" MODALITY="Asserted" TENSE="Present">
<relation_argument REFID="AFP_ENG_20030323.0020-E3" ROLE="Arg-1"/>
<relation_argument REFID="AFP_ENG_20030323.0020-E2" ROLE="Arg-2"/>
<relation_argument REFID="AFP_ENG_20030323.0020-T3" ROLE="Time-Starting"/>
<relation_mention ID="AFP_ENG_20030323.0020-R2-1" LEXICALCONDITION="Other">
<extent>
<charseq START="207" END="242">Vey has lived in the town since 1990</charseq>
</extent>
<relation_mention_argument REFID="AFP_ENG_20030323.0020-E3-2" ROLE="Arg-1">
<extent>
<charseq START="207" END="209">Vey</charseq>
</extent>
</relation_mention_argument>
<relation_mention_argument REFID="AFP_ENG_20030323.0020-E2-2" ROLE="Arg-2">
<extent>
<charseq START="224" END="231">the town</charseq>
</extent>
</relation_mention_argument>
<relation_mention_argument REFID="AFP_ENG_20030323.0020-T3-1" ROLE="Time-Starting">
<extent>
<charseq START="239" END="242">1990</charseq>
</extent>
</relation_mention_argument>
</relation_mention>
</relation>
<relation ID="AFP_ENG_20030323.0020-R3" TYPE="PER-SOC" SUBTYPE="Family" MODALITY="Asserted" TENSE="Past">
<relation_argument REFID="AFP_ENG_20030323.0020-E3" ROLE="Arg-1"/>
<relation_argument REFID="AFP_ENG_20030323.0020-E4" ROLE="Arg-2"/>
<relation_mention ID="AFP_ENG_20030323.0020-R3-1" LEXICALCONDITION="Other">
<extent>
<charseq START="265" END="275">his
ex-wife</charseq>
</extent>
<relation_mention_argument REFID="AFP_ENG_20030323.0020-E3-4" ROLE="Arg-1">
<extent>
<charseq START="265" END="267">his</charseq>
</extent>
</relation_mention_argument>
<relation_mention_argument REFID="AFP_ENG_20030323.0020-E4-1" ROLE="Arg-2">
<extent>
<charseq START="265" END="275">his
ex-wife</charseq>
</extent>
</relation_mention_argument>
</relation_mention>
</relation>
<event ID="AFP_ENG_20030323.0020-EV1" TYPE="Personnel" SUBTYPE="Elect" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
<event_argument REFID="AFP_ENG_20030323.0020-E1" ROLE="Entity"/>
<event_argument REFID="AFP_ENG_20030323.0020-E3" ROLE="Person"/>
<event_argument REFID="AFP_ENG_20030323.0020-V1" ROLE="Position"/>
<event_argument REFID="AFP_ENG_20030323.0020-E2" ROLE="Place"/>
<event_argument REFID="AFP_ENG_20030323.0020-T2" ROLE="Time-Within"/>
<event_mention ID="AFP_ENG_20030323.0020-EV1-1">
<extent>
<charseq START="83" END="142">Voters in Ostrava Minor elected Tomas Vey as mayor on Sunday</charseq>
</extent>
<ldc_scope>
<charseq START="83" END="142">Voters in Ostrava Minor elected Tomas Vey as mayor on Sunday</charseq>
</ldc_scope>
<anchor>
<charseq START="107" END="113">elected</charseq>
</anchor>
<event_mention_argument REFID="AFP_ENG_20030323.0020-E1-1" ROLE="Entity">
<extent>
<charseq START="83" END="105">Voters in Ostrava Minor</charseq>
</extent>
</event_mention_argument>
<event_mention_argument REFID="AFP_ENG_20030323.0020-E3-1" ROLE="Person">
<extent>
<charseq START="115" END="123">Tomas Vey</charseq>
</extent>
</event_mention_argument>
<event_mention_argument REFID="AFP_ENG_20030323.0020-V1-1" ROLE="Position">
<extent>
<charseq START="128" END="132">mayor</charseq>
</extent>
</event_mention_argument>
<event_mention_argument REFID="AFP_ENG_20030323.0020-E2-1" ROLE="Place">
<extent>
<charseq START="93" END="105">Ostrava Minor</charseq>
</extent>
</event_mention_argument>
<event_mention_argument REFID="AFP_ENG_20030323.0020-T2-1" ROLE="Time-Within">
<extent>
<charseq START="137" END="142">Sunday</charseq>
</extent>
</event_mention_argument>
</event_mention>
</event>
<event ID="AFP_ENG_20030323.0020-EV2" TYPE="Life" SUBTYPE="Marry" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
<event_argument REFID="AFP_ENG_20030323.0020-E3" ROLE="Person"/>
<event_argument REFID="AFP_ENG_20030323.0020-E4" ROLE="Person"/>
<event_argument REFID="AFP_ENG_20030323.0020-T3" ROLE="Time-Within"/>
<event_mention ID="AFP_ENG_20030323.0020-EV2-1">
<extent>
<charseq START="207" END="275">Vey has lived in the town since 1990, the year he married his
ex-wife</charseq>
</extent>
<ldc_scope>
<charseq START="207" END="275">Vey has lived in the town since 1990, the year he married his
ex-wife</charseq>
</ldc_scope>
<anchor>
<charseq START="257" END="263">married</charseq>
</anchor>
<event_mention_argument REFID="AFP_ENG_20030323.0020-E3-3" ROLE="Person">
<extent>
<charseq START="254" END="255">he</charseq>
</extent>
</event_mention_argument>
<event_mention_argument REFID="AFP_ENG_20030323.0020-E4-1" ROLE="Person">
<extent>
<charseq START="265" END="275">his
ex-wife</charseq>
</extent>
</event_mention_argument>
<event_mention_argument REFID="AFP_ENG_20030323.0020-T3-1" ROLE="Time-Within">
<extent>
<charseq START="239" END="242">1990</charseq>
</extent>
</event_mention_argument>
</event_mention>
</event>
</document>
</source_file>
