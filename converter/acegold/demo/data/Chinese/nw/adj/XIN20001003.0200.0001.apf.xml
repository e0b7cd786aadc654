<?xml version="1.0"?>
<!DOCTYPE source_file SYSTEM "apf.v5.1.1.dtd">
<source_file URI="XIN20001003.0200.0001.sgm" SOURCE="newswire" TYPE="text" AUTHOR="acegold (invented text, model-labelled)" ENCODING="UTF-8">
<document DOCID="XIN20001003.0200.0001">
<entity ID="XIN20001003.0200.0001-E1" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
<entity_mention ID="XIN20001003.0200.0001-E1-1" TYPE="NOM" LDCTYPE="NOM">
<extent>
<charseq START="61" END="65">青岚市市长</charseq>
</extent>
<head>
<charseq START="64" END="65">市长</charseq>
</head>
</entity_mention>
<entity_mention ID="XIN20001003.0200.0001-E1-2" TYPE="PRO" LDCTYPE="PRO">
<extent>
<charseq START="81" END="81">他</charseq>
</extent>
<head>
<charseq START="81" END="81">他</charseq>
</head>
</entity_mention>
</entity>
<entity ID="XIN20001003.0200.0001-E2" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
<entity_mention ID="XIN20001003.0200.0001-E2-1" TYPE="NAM" LDCTYPE="NAM">
<extent>
<charseq START="61" END="63">青岚市</charseq>
</extent>
<head>
<charseq START="61" END="63">青岚市</charseq>
</head>
</entity_mention>
<entity_attributes>
<name NAME="青岚市">
<charseq START="61" END="63">青岚市</charseq>
</name>
</entity_attributes>
</entity>
<entity ID="XIN20001003.0200.0001-E3" TYPE="FAC" SUBTYPE="Building-Grounds" CLASS="SPC">
<entity_mention ID="XIN20001003.0200.0001-E3-1" TYPE="NOM" LDCTYPE="NOM">
<extent>
<charseq START="69" END="71">码
头</charseq>
</extent>
<head>
<charseq START="69" END="71">码
头</charseq>
</head>
</entity_mention>
</entity>
<entity ID="XIN20001003.0200.0001-E4" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
<entity_mention ID="XIN20001003.0200.0001-E4-1" TYPE="NOM" LDCTYPE="NOM">
<extent>
<charseq START="75" END="79">12名渔民</charseq>
</extent>
<head>
<charseq START="78" END="79">渔民</charseq>
</head>
</entity_mention>
<entity_mention ID="XIN20001003.0200.0001-E4-2" TYPE="PRO" LDCTYPE="PRO">
<extent>
<charseq START="85" END="86">他们</charseq>
</extent>
<head>
<charseq START="85" END="86">他们</charseq>
</head>
</entity_mention>
</entity>
<entity ID="XIN20001003.0200.0001-E5" TYPE="LOC" SUBTYPE="Land-Region-Natural" CLASS="SPC">
<entity_mention ID="XIN20001003.0200.0001-E5-1" TYPE="NAM" LDCTYPE="NAM">
<extent>
<charseq START="93" END="94">南屿</charseq>
</extent>
<head>
<charseq START="93" END="94">南屿</charseq>
</head>
</entity_mention>
<entity_attributes>
<name NAME="南屿">
<charseq START="93" END="94">南屿</charseq>
</name>
</entity_attributes>
</entity>
<timex2 ID="XIN20001003.0200.0001-T1" VAL="2000-10-03">
<timex2_mention ID="XIN20001003.0200.0001-T1-1">
<extent>
<charseq START="39" END="46">20001003</charseq>
</extent>
</timex2_mention>
</timex2>
<timex2 ID="XIN20001003.0200.0001-T2">
<timex2_mention ID="XIN20001003.0200.0001-T2-1">
<extent>
<charseq START="66" END="67">昨天</charseq>
</extent>
</timex2_mention>
</timex2>
<relation ID="XIN20001003.0200.0001-R1" TYPE="ORG-AFF" SUBTYPE="Employment" MODALITY="Asserted" TENSE="Present">
<relation_argument REFID="XIN20001003.0200.0001-E1" ROLE="Arg-1"/>
<relation_argument REFID="XIN20001003.0200.0001-E2" ROLE="Arg-2"/>
<relation_mention ID="XIN20001003.0200.0001-R1-1" LEXICALCONDITION="Other">
<extent>
<charseq START="61" END="65">青岚市市长</charseq>
</extent>
<relation_mention_argument REFID="XIN20001003.0200.0001-E1-1" ROLE="Arg-1">
<extent>
<charseq START="61" END="65">青岚市市长</charseq>
</extent>
</relation_mention_argument>
<relation_mention_argument REFID="XIN20001003.0200.0001-E2-1" ROLE="Arg-2">
<extent>
<charseq START="61" END="63">青岚市</charseq>
</extent>
</relation_mention_argument>
</relation_mention>
</relation>
<event ID="XIN20001003.0200.0001-EV1" TYPE="Contact" SUBTYPE="Meet" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
<event_argument REFID="XIN20001003.0200.0001-E1" ROLE="Entity"/>
<event_argument REFID="XIN20001003.0200.0001-E4" ROLE="Entity"/>
<event_argument REFID="XIN20001003.0200.0001-E3" ROLE="Place"/>
<event_argument REFID="XIN20001003.0200.0001-T2" ROLE="Time-Within"/>
<event_mention ID="XIN20001003.0200.0001-EV1-1">
<extent>
<charseq START="61" END="79">青岚市市长昨天在码
头会见了12名渔民</charseq>
</extent>
<ldc_scope>
<charseq START="61" END="79">青岚市市长昨天在码
头会见了12名渔民</charseq>
</ldc_scope>
<anchor>
<charseq START="72" END="73">会见</charseq>
</anchor>
<event_mention_argument REFID="XIN20001003.0200.0001-E1-1" ROLE="Entity">
<extent>
<charseq START="61" END="65">青岚市市长</charseq>
</extent>
</event_mention_argument>
<event_mention_argument REFID="XIN20001003.0200.0001-E4-1" ROLE="Entity">
<extent>
<charseq START="75" END="79">12名渔民</charseq>
</extent>
</event_mention_argument>
<event_mention_argument REFID="XIN20001003.0200.0001-E3-1" ROLE="Place">
<extent>
<charseq START="69" END="71">码
头</charseq>
</extent>
</event_mention_argument>
<event_mention_argument REFID="XIN20001003.0200.0001-T2-1" ROLE="Time-Within">
<extent>
<charseq START="66" END="67">昨天</charseq>
</extent>
</event_mention_argument>
</event_mention>
</event>
<event ID="XIN20001003.0200.0001-EV2" TYPE="Movement" SUBTYPE="Transport" MODALITY="Other" POLARITY="Positive" GENERICITY="Specific" TENSE="Future">
<event_argument REFID="XIN20001003.0200.0001-E4" ROLE="Artifact"/>
<event_argument REFID="XIN20001003.0200.0001-E5" ROLE="Destination"/>
<event_mention ID="XIN20001003.0200.0001-EV2-1">
<extent>
<charseq START="81" END="96">他说：“他们明年可能前往南屿。”</charseq>
</extent>
<ldc_scope>
<charseq START="81" END="96">他说：“他们明年可能前往南屿。”</charseq>
</ldc_scope>
<anchor>
<charseq START="91" END="92">前往</charseq>
</anchor>
<event_mention_argument REFID="XIN20001003.0200.0001-E4-2" ROLE="Artifact">
<extent>
<charseq START="85" END="86">他们</charseq>
</extent>
</event_mention_argument>
<event_mention_argument REFID="XIN20001003.0200.0001-E5-1" ROLE="Destination">
<extent>
<charseq START="93" END="94">南屿</charseq>
</extent>
</event_mention_argument>
</event_mention>
</event>
</document>
</source_file>
