<?xml version="1.0"?>
<!DOCTYPE source_file SYSTEM "apf.v5.1.1.dtd">
<source_file URI="CNNHL_ENG_20030312_150218.13.sgm" SOURCE="broadcast news" TYPE="text" AUTHOR="acegold (invented text, model-labelled)" ENCODING="UTF-8">
<document DOCID="CNNHL_ENG_20030312_150218.13">
<entity ID="CNNHL_ENG_20030312_150218.13-E1" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
<entity_mention ID="CNNHL_ENG_20030312_150218.13-E1-1" TYPE="NOM" LDCTYPE="NOM">
<extent>
<charseq START="70" END="93">thousands of u.s. troops</charseq>
</extent>
<head>
<charseq START="88" END="93">troops</charseq>
</head>
</entity_mention>
<entity_mention ID="CNNHL_ENG_20030312_150218.13-E1-2" TYPE="NOM" LDCTYPE="NOM">
<extent>
<charseq START="151" END="162">her soldiers</charseq>
</extent>
<head>
<charseq START="155" END="162">soldiers</charseq>
</head>
</entity_mention>
</entity>
<entity ID="CNNHL_ENG_20030312_150218.13-E2" TYPE="FAC" SUBTYPE="Building-Grounds" CLASS="SPC">
<entity_mention ID="CNNHL_ENG_20030312_150218.13-E2-1" TYPE="NOM" LDCTYPE="NOM">
<extent>
<charseq START="106" END="113">the base</charseq>
</extent>
<head>
<charseq START="110" END="113">base</charseq>
</head>
</entity_mention>
</entity>
<entity ID="CNNHL_ENG_20030312_150218.13-E3" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
<entity_mention ID="CNNHL_ENG_20030312_150218.13-E3-1" TYPE="NAM" LDCTYPE="NAM">
<extent>
<charseq START="129" END="144">gen.
alma brecht</charseq>
</extent>
<head>
<charseq START="134" END="144">alma brecht</charseq>
</head>
</entity_mention>
<entity_mention ID="CNNHL_ENG_20030312_150218.13-E3-2" TYPE="PRO" LDCTYPE="PRO">
<extent>
<charseq START="151" END="153">her</charseq>
</extent>
<head>
<charseq START="151" END="153">her</charseq>
</head>
</entity_mention>
<entity_attributes>
<name NAME="alma brecht">
<charseq START="134" END="144">alma brecht</charseq>
</name>
</entity_attributes>
</entity>
<timex2 ID="CNNHL_ENG_20030312_150218.13-T1" VAL="2003-03-12">
<timex2_mention ID="CNNHL_ENG_20030312_150218.13-T1-1">
<extent>
<charseq START="46" END="64">2003-03-12 15:02:18</charseq>
</extent>
</timex2_mention>
</timex2>
<timex2 ID="CNNHL_ENG_20030312_150218.13-T2" VAL="2003-03-12TMO">
<timex2_mention ID="CNNHL_ENG_20030312_150218.13-T2-1">
<extent>
<charseq START="115" END="126">this morning</charseq>
</extent>
</timex2_mention>
</timex2>
<relation ID="CNNHL_ENG_20030312_150218.13-R1" TYPE="PER-SOC" SUBTYPE="Business" MODALITY="Asserted" TENSE="Present">
<relation_argument REFID="CNNHL_ENG_20030312_150218.13-E3" ROLE="Arg-1"/>
<relation_argument REFID="CNNHL_ENG_20030312_150218.13-E1" ROLE="Arg-2"/>
<relation_mention ID="CNNHL_ENG_20030312_150218.13-R1-1" LEXICALCONDITION="Other">
<extent>
<charseq START="151" END="162">her soldiers</charseq>
</extent>
<relation_mention_argument REFID="CNNHL_ENG_20030312_150218.13-E3-2" ROLE="Arg-1">
<extent>
<charseq START="151" END="153">her</charseq>
</extent>
</relation_mention_argument>
<relation_mention_argument REFID="CNNHL_ENG_20030312_150218.13-E1-2" ROLE="Arg-2">
<extent>
<charseq START="151" END="162">her soldiers</charseq>
</extent>
</relation_mention_argument>
</relation_mention>
</relation>
<event ID="CNNHL_ENG_20030312_150218.13-EV1" TYPE="Movement" SUBTYPE="Transport" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
<event_argument REFID="CNNHL_ENG_20030312_150218.13-E1" ROLE="Artifact"/>
<event_argument REFID="CNNHL_ENG_20030312_150218.13-E2" ROLE="Destination"/>
<event_argument REFID="CNNHL_ENG_20030312_150218.13-T2" ROLE="Time-Within"/>
<event_mention ID="CNNHL_ENG_20030312_150218.13-EV1-1">
<extent>
<charseq START="70" END="126">thousands of u.s. troops arrived at the base this morning</charseq>
</extent>
<ldc_scope>
<charseq START="70" END="126">thousands of u.s. troops arrived at the base this morning</charseq>
</ldc_scope>
<anchor>
<charseq START="95" END="101">arrived</charseq>
</anchor>
<event_mention_argument REFID="CNNHL_ENG_20030312_150218.13-E1-1" ROLE="Artifact">
<extent>
<charseq START="70" END="93">thousands of u.s. troops</charseq>
</extent>
</event_mention_argument>
<event_mention_argument REFID="CNNHL_ENG_20030312_150218.13-E2-1" ROLE="Destination">
<extent>
<charseq START="106" END="113">the base</charseq>
</extent>
</event_mention_argument>
<event_mention_argument REFID="CNNHL_ENG_20030312_150218.13-T2-1" ROLE="Time-Within">
<extent>
<charseq START="115" END="126">this morning</charseq>
</extent>
</event_mention_argument>
</event_mention>
</event>
<event ID="CNNHL_ENG_20030312_150218.13-EV2" TYPE="Conflict" SUBTYPE="Attack" MODALITY="Other" POLARITY="Positive" GENERICITY="Specific" TENSE="Future">
<event_argument REFID="CNNHL_ENG_20030312_150218.13-E1" ROLE="Attacker"/>
<event_mention ID="CNNHL_ENG_20030312_150218.13-EV2-1">
<extent>
<charseq START="129" END="187">gen.
alma brecht says her soldiers could attack within days</charseq>
</extent>
<ldc_scope>
<charseq START="129" END="187">gen.
alma brecht says her soldiers could attack within days</charseq>
</ldc_scope>
<anchor>
<charseq START="170" END="175">attack</charseq>
</anchor>
<event_mention_argument REFID="CNNHL_ENG_20030312_150218.13-E1-2" ROLE="Attacker">
<extent>
<charseq START="151" END="162">her soldiers</charseq>
</extent>
</event_mention_argument>
</event_mention>
</event>
</document>
</source_file>
