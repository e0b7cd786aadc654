<?xml version="1.0"?>
<!DOCTYPE source_file SYSTEM "apf.v5.1.1.dtd">
<source_file URI="fsh_29097.sgm" SOURCE="telephone" TYPE="text" AUTHOR="acegold (invented text, model-labelled)" ENCODING="UTF-8">
<document DOCID="fsh_29097">
<entity ID="fsh_29097-E1" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
<entity_mention ID="fsh_29097-E1-1" TYPE="NAM" LDCTYPE="NAM">
<extent>
<charseq START="52" END="52">A</charseq>
</extent>
<head>
<charseq START="52" END="52">A</charseq>
</head>
</entity_mention>
<entity_mention ID="fsh_29097-E1-2" TYPE="PRO" LDCTYPE="PRO">
<extent>
<charseq START="58" END="59">my</charseq>
</extent>
<head>
<charseq START="58" END="59">my</charseq>
</head>
</entity_mention>
</entity>
<entity ID="fsh_29097-E2" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
<entity_mention ID="fsh_29097-E2-1" TYPE="NAM" LDCTYPE="NAM">
<extent>
<charseq START="115" END="115">B</charseq>
</extent>
<head>
<charseq START="115" END="115">B</charseq>
</head>
</entity_mention>
</entity>
<entity ID="fsh_29097-E3" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
<entity_mention ID="fsh_29097-E3-1" TYPE="NOM" LDCTYPE="NOM">
<extent>
<charseq START="58" END="66">my sister</charseq>
</extent>
<head>
<charseq START="61" END="66">sister</charseq>
</head>
</entity_mention>
<entity_mention ID="fsh_29097-E3-2" TYPE="PRO" LDCTYPE="PRO">
<extent>
<charseq START="73" END="75">she</charseq>
</extent>
<head>
<charseq START="73" END="75">she</charseq>
</head>
</entity_mention>
<entity_mention ID="fsh_29097-E3-3" TYPE="PRO" LDCTYPE="PRO">
<extent>
<charseq START="141" END="143">her</charseq>
</extent>
<head>
<charseq START="141" END="143">her</charseq>
</head>
</entity_mention>
</entity>
<entity ID="fsh_29097-E4" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
<entity_mention ID="fsh_29097-E4-1" TYPE="NAM" LDCTYPE="NAM">
<extent>
<charseq START="86" END="96">Lake Verity</charseq>
</extent>
<head>
<charseq START="86" END="96">Lake Verity</charseq>
</head>
</entity_mention>
<entity_attributes>
<name NAME="Lake Verity">
<charseq START="86" END="96">Lake Verity</charseq>
</name>
</entity_attributes>
</entity>
<entity ID="fsh_29097-E5" TYPE="ORG" SUBTYPE="Commercial" CLASS="SPC">
<entity_mention ID="fsh_29097-E5-1" TYPE="NOM" LDCTYPE="NOM">
<extent>
<charseq START="127" END="134">the bank</charseq>
</extent>
<head>
<charseq START="131" END="134">bank</charseq>
</head>
</entity_mention>
</entity>
<timex2 ID="fsh_29097-T1" VAL="2004-11-30">
<timex2_mention ID="fsh_29097-T1-1">
<extent>
<charseq START="29" END="45">20041130-18:20:45</charseq>
</extent>
</timex2_mention>
</timex2>
<timex2 ID="fsh_29097-T2" VAL="2002" MOD="APPROX">
<timex2_mention ID="fsh_29097-T2-1">
<extent>
<charseq START="98" END="110">two years ago</charseq>
</extent>
</timex2_mention>
</timex2>
<relation ID="fsh_29097-R1" TYPE="PER-SOC" SUBTYPE="Family" MODALITY="Asserted" TENSE="Unspecified">
<relation_argument REFID="fsh_29097-E1" ROLE="Arg-1"/>
<relation_argument REFID="fsh_29097-E3" ROLE="Arg-2"/>
<relation_mention ID="fsh_29097-R1-1" LEXICALCONDITION="Other">
<extent>
<charseq START="58" END="66">my sister</charseq>
</extent>
<relation_mention_argument REFID="fsh_29097-E1-2" ROLE="Arg-1">
<extent>
<charseq START="58" END="59">my</charseq>
</extent>
</relation_mention_argument>
<relation_mention_argument REFID="fsh_29097-E3-1" ROLE="Arg-2">
<extent>
<charseq START="58" END="66">my sister</charseq>
</extent>
</relation_mention_argument>
</relation_mention>
</relation>
<event ID="fsh_29097-EV1" TYPE="Movement" SUBTYPE="Transport" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
<event_argument REFID="fsh_29097-E3" ROLE="Artifact"/>
<event_argument REFID="fsh_29097-E4" ROLE="Destination"/>
<event_argument REFID="fsh_29097-T2" ROLE="Time-Within"/>
<event_mention ID="fsh_29097-EV1-1">
<extent>
<charseq START="58" END="110">my sister, uh, she moved to Lake Verity two years ago</charseq>
</extent>
<ldc_scope>
<charseq START="58" END="110">my sister, uh, she moved to Lake Verity two years ago</charseq>
</ldc_scope>
<anchor>
<charseq START="77" END="81">moved</charseq>
</anchor>
<event_mention_argument REFID="fsh_29097-E3-2" ROLE="Artifact">
<extent>
<charseq START="73" END="75">she</charseq>
</extent>
</event_mention_argument>
<event_mention_argument REFID="fsh_29097-E4-1" ROLE="Destination">
<extent>
<charseq START="86" END="96">Lake Verity</charseq>
</extent>
</event_mention_argument>
<event_mention_argument REFID="fsh_29097-T2-1" ROLE="Time-Within">
<extent>
<charseq START="98" END="110">two years ago</charseq>
</extent>
</event_mention_argument>
</event_mention>
</event>
<event ID="fsh_29097-EV2" TYPE="Personnel" SUBTYPE="Start-Position" MODALITY="Other" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
<event_argument REFID="fsh_29097-E5" ROLE="Entity"/>
<event_argument REFID="fsh_29097-E3" ROLE="Person"/>
<event_mention ID="fsh_29097-EV2-1">
<extent>
<charseq START="123" END="143">Did the bank hire her</charseq>
</extent>
<ldc_scope>
<charseq START="123" END="143">Did the bank hire her</charseq>
</ldc_scope>
<anchor>
<charseq START="136" END="139">hire</charseq>
</anchor>
<event_mention_argument REFID="fsh_29097-E5-1" ROLE="Entity">
<extent>
<charseq START="127" END="134">the bank</charseq>
</extent>
</event_mention_argument>
<event_mention_argument REFID="fsh_29097-E3-3" ROLE="Person">
<extent>
<charseq START="141" END="143">her</charseq>
</extent>
</event_mention_argument>
</event_mention>
</event>
</document>
</source_file>
