<?xml version="1.0"?>
<!DOCTYPE source_file SYSTEM "apf.v5.1.1.dtd">
<source_file URI="AFP_ENG_20030413.0098.sgm" SOURCE="newswire" TYPE="text" AUTHOR="acegold (invented text, model-labelled)" ENCODING="UTF-8">
<document DOCID="AFP_ENG_20030413.0098">
<entity ID="AFP_ENG_20030413.0098-E1" TYPE="ORG" SUBTYPE="Media" CLASS="SPC">
<entity_mention ID="AFP_ENG_20030413.0098-E1-1" TYPE="NAM" LDCTYPE="NAM">
<extent>
<charseq START="84" END="101">Halden &amp; Quill</charseq>
</extent>
<head>
<charseq START="84" END="101">Halden &amp; Quill</charseq>
</head>
</entity_mention>
<entity_mention ID="AFP_ENG_20030413.0098-E1-2" TYPE="NOM" LDCTYPE="NOM">
<extent>
<charseq START="104" END="140">the oldest publisher in Norrland City</charseq>
</extent>
<head>
<charseq START="115" END="123">publisher</charseq>
</head>
</entity_mention>
<entity_mention ID="AFP_ENG_20030413.0098-E1-3" TYPE="PRO" LDCTYPE="PRO">
<extent>
<charseq START="150" END="152">its</charseq>
</extent>
<head>
<charseq START="150" END="152">its</charseq>
</head>
</entity_mention>
<entity_mention ID="AFP_ENG_20030413.0098-E1-4" TYPE="NOM" LDCTYPE="NOM">
<extent>
<charseq START="214" END="221">the firm</charseq>
</extent>
<head>
<charseq START="218" END="221">firm</charseq>
</head>
</entity_mention>
<entity_attributes>
<name NAME="Halden &amp; Quill">
<charseq START="84" END="101">Halden &amp; Quill</charseq>
</name>
</entity_attributes>
</entity>
<entity ID="AFP_ENG_20030413.0098-E2" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
<entity_mention ID="AFP_ENG_20030413.0098-E2-1" TYPE="NAM" LDCTYPE="NAM">
<extent>
<charseq START="128" END="140">Norrland City</charseq>
</extent>
<head>
<charseq START="128" END="140">Norrland City</charseq>
</head>
</entity_mention>
<entity_attributes>
<name NAME="Norrland City">
<charseq START="128" END="140">Norrland City</charseq>
</name>
</entity_attributes>
<external_link RESOURCE="demo-gazetteer" EID="norrland-city"/>
</entity>
<entity ID="AFP_ENG_20030413.0098-E3" TYPE="ORG" SUBTYPE="Media" CLASS="SPC">
<entity_mention ID="AFP_ENG_20030413.0098-E3-1" TYPE="NOM" LDCTYPE="NOM">
<extent>
<charseq START="150" END="158">its rival</charseq>
</extent>
<head>
<charseq START="154" END="158">rival</charseq>
</head>
</entity_mention>
</entity>
<entity ID="AFP_ENG_20030413.0098-E4" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
<entity_mention ID="AFP_ENG_20030413.0098-E4-1" TYPE="NOM" LDCTYPE="MWH">
<extent>
<charseq START="243" END="265">Oren Task and Mira Voss</charseq>
</extent>
<head>
<charseq START="243" END="265">Oren Task and Mira Voss</charseq>
</head>
</entity_mention>
</entity>
<entity ID="AFP_ENG_20030413.0098-E5" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
<entity_mention ID="AFP_ENG_20030413.0098-E5-1" TYPE="NAM" LDCTYPE="NAM">
<extent>
<charseq START="243" END="251">Oren Task</charseq>
</extent>
<head>
<charseq START="243" END="251">Oren Task</charseq>
</head>
</entity_mention>
<entity_attributes>
<name NAME="Oren Task">
<charseq START="243" END="251">Oren Task</charseq>
</name>
</entity_attributes>
</entity>
<entity ID="AFP_ENG_20030413.0098-E6" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
<entity_mention ID="AFP_ENG_20030413.0098-E6-1" TYPE="NAM" LDCTYPE="NAM">
<extent>
<charseq START="257" END="265">Mira Voss</charseq>
</extent>
<head>
<charseq START="257" END="265">Mira Voss</charseq>
</head>
</entity_mention>
<entity_attributes>
<name NAME="Mira Voss">
<charseq START="257" END="265">Mira Voss</charseq>
</name>
</entity_attributes>
</entity>
<value ID="AFP_ENG_20030413.0098-V1" TYPE="Numeric" SUBTYPE="Money">
<value_mention ID="AFP_ENG_20030413.0098-V1-1">
<extent>
<charseq START="164" END="181">40 million dollars</charseq>
</extent>
</value_mention>
</value>
<value ID="AFP_ENG_20030413.0098-V2" TYPE="Job-Title">
<value_mention ID="AFP_ENG_20030413.0098-V2-1">
<extent>
<charseq START="282" END="290">directors</charseq>
</extent>
</value_mention>
</value>
<timex2 ID="AFP_ENG_20030413.0098-T1" VAL="2003-04-13">
<timex2_mention ID="AFP_ENG_20030413.0098-T1-1">
<extent>
<charseq START="39" END="46">20030413</charseq>
</extent>
</timex2_mention>
</timex2>
<timex2 ID="AFP_ENG_20030413.0098-T2" VAL="2003-W14">
<timex2_mention ID="AFP_ENG_20030413.0098-T2-1">
<extent>
<charseq START="183" END="191">last week</charseq>
</extent>
</timex2_mention>
</timex2>
<relation ID="AFP_ENG_20030413.0098-R1" TYPE="GEN-AFF" SUBTYPE="Org-Location" MODALITY="Asserted" TENSE="Unspecified">
<relation_argument REFID="AFP_ENG_20030413.0098-E1" ROLE="Arg-1"/>
<relation_argument REFID="AFP_ENG_20030413.0098-E2" ROLE="Arg-2"/>
<relation_mention ID="AFP_ENG_20030413.0098-R1-1" LEXICALCONDITION="Other">
<extent>
<charseq START="104" END="140">the oldest publisher in Norrland City</charseq>
</extent>
<relation_mention_argument REFID="AFP_ENG_20030413.0098-E1-2" ROLE="Arg-1">
<extent>
<charseq START="104" END="140">the oldest publisher in Norrland City</charseq>
</extent>
</relation_mention_argument>
<relation_mention_argument REFID="AFP_ENG_20030413.0098-E2-1" ROLE="Arg-2">
<extent>
<charseq START="128" END="140">Norrland City</charseq>
</extent>
</relation_mention_argument>
</relation_mention>
</relation>
<event ID="AFP_ENG_20030413.0098-EV1" TYPE="Transaction" SUBTYPE="Transfer-Ownership" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
<event_argument REFID="AFP_ENG_20030413.0098-E1" ROLE="Buyer"/>
<event_argument REFID="AFP_ENG_20030413.0098-E3" ROLE="Artifact"/>
<event_argument REFID="AFP_ENG_20030413.0098-V1" ROLE="Price"/>
<event_argument REFID="AFP_ENG_20030413.0098-T2" ROLE="Time-Within"/>
<event_mention ID="AFP_ENG_20030413.0098-EV1-1">
<extent>
<charseq START="84" END="191">Halden &amp; Quill, the oldest publisher in Norrland City, bought
its rival for 40 million dollars last week</charseq>
</extent>
<ldc_scope>
<charseq START="84" END="191">Halden &amp; Quill, the oldest publisher in Norrland City, bought
its rival for 40 million dollars last week</charseq>
</ldc_scope>
<anchor>
<charseq START="143" END="148">bought</charseq>
</anchor>
<event_mention_argument REFID="AFP_ENG_20030413.0098-E1-1" ROLE="Buyer">
<extent>
<charseq START="84" END="140">Halden &amp; Quill, the oldest publisher in Norrland City</charseq>
</extent>
</event_mention_argument>
<event_mention_argument REFID="AFP_ENG_20030413.0098-E3-1" ROLE="Artifact">
<extent>
<charseq START="150" END="158">its rival</charseq>
</extent>
</event_mention_argument>
<event_mention_argument REFID="AFP_ENG_20030413.0098-V1-1" ROLE="Price">
<extent>
<charseq START="164" END="181">40 million dollars</charseq>
</extent>
</event_mention_argument>
<event_mention_argument REFID="AFP_ENG_20030413.0098-T2-1" ROLE="Time-Within">
<extent>
<charseq START="183" END="191">last week</charseq>
</extent>
</event_mention_argument>
</event_mention>
<event_mention ID="AFP_ENG_20030413.0098-EV1-2">
<extent>
<charseq START="194" END="239">The purchase
leaves the firm with nine presses</charseq>
</extent>
<ldc_scope>
<charseq START="194" END="239">The purchase
leaves the firm with nine presses</charseq>
</ldc_scope>
<anchor>
<charseq START="198" END="205">purchase</charseq>
</anchor>
<event_mention_argument REFID="AFP_ENG_20030413.0098-E1-4" ROLE="Buyer">
<extent>
<charseq START="214" END="221">the firm</charseq>
</extent>
</event_mention_argument>
</event_mention>
</event>
<event ID="AFP_ENG_20030413.0098-EV2" TYPE="Personnel" SUBTYPE="End-Position" MODALITY="Other" POLARITY="Positive" GENERICITY="Specific" TENSE="Future">
<event_argument REFID="AFP_ENG_20030413.0098-E4" ROLE="Person"/>
<event_argument REFID="AFP_ENG_20030413.0098-V2" ROLE="Position"/>
<event_mention ID="AFP_ENG_20030413.0098-EV2-1">
<extent>
<charseq START="243" END="315">Oren Task and Mira Voss will resign as directors if the
regulator objects</charseq>
</extent>
<ldc_scope>
<charseq START="243" END="315">Oren Task and Mira Voss will resign as directors if the
regulator objects</charseq>
</ldc_scope>
<anchor>
<charseq START="272" END="277">resign</charseq>
</anchor>
<event_mention_argument REFID="AFP_ENG_20030413.0098-E4-1" ROLE="Person">
<extent>
<charseq START="243" END="265">Oren Task and Mira Voss</charseq>
</extent>
</event_mention_argument>
<event_mention_argument REFID="AFP_ENG_20030413.0098-V2-1" ROLE="Position">
<extent>
<charseq START="282" END="290">directors</charseq>
</extent>
</event_mention_argument>
</event_mention>
</event>
</document>
</source_file>
