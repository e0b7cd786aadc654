<?xml version="1.0"?>
<!DOCTYPE source_file SYSTEM "apf.v5.1.1.dtd">
<source_file URI="CNN_CF_20030303.1900.02.sgm" SOURCE="broadcast conversation" TYPE="text" AUTHOR="acegold (invented text, model-labelled)" ENCODING="UTF-8">
<document DOCID="CNN_CF_20030303.1900.02">
<entity ID="CNN_CF_20030303.1900.02-E1" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
<entity_mention ID="CNN_CF_20030303.1900.02-E1-1" TYPE="NAM" LDCTYPE="NAM">
<extent>
<charseq START="87" END="93">DUNMORE</charseq>
</extent>
<head>
<charseq START="87" END="93">DUNMORE</charseq>
</head>
</entity_mention>
<entity_attributes>
<name NAME="DUNMORE">
<charseq START="87" END="93">DUNMORE</charseq>
</name>
</entity_attributes>
</entity>
<entity ID="CNN_CF_20030303.1900.02-E2" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
<entity_mention ID="CNN_CF_20030303.1900.02-E2-1" TYPE="NOM" LDCTYPE="NOM">
<extent>
<charseq START="96" END="107">The students</charseq>
</extent>
<head>
<charseq START="100" END="107">students</charseq>
</head>
</entity_mention>
</entity>
<entity ID="CNN_CF_20030303.1900.02-E3" TYPE="FAC" SUBTYPE="Building-Grounds" CLASS="SPC">
<entity_mention ID="CNN_CF_20030303.1900.02-E3-1" TYPE="NAM" LDCTYPE="NAM">
<extent>
<charseq START="120" END="128">City Hall</charseq>
</extent>
<head>
<charseq START="120" END="128">City Hall</charseq>
</head>
</entity_mention>
<entity_attributes>
<name NAME="City Hall">
<charseq START="120" END="128">City Hall</charseq>
</name>
</entity_attributes>
</entity>
<entity ID="CNN_CF_20030303.1900.02-E4" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
<entity_mention ID="CNN_CF_20030303.1900.02-E4-1" TYPE="NOM" LDCTYPE="NOM">
<extent>
<charseq START="131" END="140">The nurses</charseq>
</extent>
<head>
<charseq START="135" END="140">nurses</charseq>
</head>
</entity_mention>
</entity>
<entity ID="CNN_CF_20030303.1900.02-E5" TYPE="PER" SUBTYPE="Indeterminate" CLASS="GEN">
<entity_mention ID="CNN_CF_20030303.1900.02-E5-1" TYPE="NOM" LDCTYPE="NOM">
<extent>
<charseq START="147" END="152">People</charseq>
</extent>
<head>
<charseq START="147" END="152">People</charseq>
</head>
</entity_mention>
<entity_mention ID="CNN_CF_20030303.1900.02-E5-2" TYPE="PRO" LDCTYPE="PRO">
<extent>
<charseq START="167" END="170">they</charseq>
</extent>
<head>
<charseq START="167" END="170">they</charseq>
</head>
</entity_mention>
</entity>
<timex2 ID="CNN_CF_20030303.1900.02-T1" VAL="2003-03-03">
<timex2_mention ID="CNN_CF_20030303.1900.02-T1-1">
<extent>
<charseq START="36" END="60">2003-03-03T19:00:00-05:00</charseq>
</extent>
</timex2_mention>
</timex2>
<event ID="CNN_CF_20030303.1900.02-EV1" TYPE="Conflict" SUBTYPE="Demonstrate" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
<event_argument REFID="CNN_CF_20030303.1900.02-E2" ROLE="Entity"/>
<event_argument REFID="CNN_CF_20030303.1900.02-E4" ROLE="Entity"/>
<event_argument REFID="CNN_CF_20030303.1900.02-E3" ROLE="Place"/>
<event_mention ID="CNN_CF_20030303.1900.02-EV1-1">
<extent>
<charseq START="96" END="144">The students marched on City Hall. The nurses too</charseq>
</extent>
<ldc_scope>
<charseq START="96" END="144">The students marched on City Hall. The nurses too</charseq>
</ldc_scope>
<anchor>
<charseq START="109" END="115">marched</charseq>
</anchor>
<event_mention_argument REFID="CNN_CF_20030303.1900.02-E2-1" ROLE="Entity">
<extent>
<charseq START="96" END="107">The students</charseq>
</extent>
</event_mention_argument>
<event_mention_argument REFID="CNN_CF_20030303.1900.02-E4-1" ROLE="Entity">
<extent>
<charseq START="131" END="140">The nurses</charseq>
</extent>
</event_mention_argument>
<event_mention_argument REFID="CNN_CF_20030303.1900.02-E3-1" ROLE="Place">
<extent>
<charseq START="120" END="128">City Hall</charseq>
</extent>
</event_mention_argument>
</event_mention>
</event>
<event ID="CNN_CF_20030303.1900.02-EV2" TYPE="Conflict" SUBTYPE="Demonstrate" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Generic" TENSE="Unspecified">
<event_argument REFID="CNN_CF_20030303.1900.02-E5" ROLE="Entity"/>
<event_mention ID="CNN_CF_20030303.1900.02-EV2-1">
<extent>
<charseq START="147" END="182">People protest when they are ignored</charseq>
</extent>
<ldc_scope>
<charseq START="147" END="182">People protest when they are ignored</charseq>
</ldc_scope>
<anchor>
<charseq START="154" END="160">protest</charseq>
</anchor>
<event_mention_argument REFID="CNN_CF_20030303.1900.02-E5-1" ROLE="Entity">
<extent>
<charseq START="147" END="152">People</charseq>
</extent>
</event_mention_argument>
</event_mention>
</event>
</document>
</source_file>
