<?xml version="1.0"?>
<!DOCTYPE source_file SYSTEM "apf.v5.1.1.dtd">
<source_file URI="CNNHL_ENG_20030304_142751.10.sgm" SOURCE="broadcast news" TYPE="text" AUTHOR="acegold (invented text, model-labelled)" ENCODING="UTF-8">
<document DOCID="CNNHL_ENG_20030304_142751.10">
<entity ID="CNNHL_ENG_20030304_142751.10-E1" TYPE="WEA" SUBTYPE="Exploding" CLASS="SPC">
<entity_mention ID="CNNHL_ENG_20030304_142751.10-E1-1" TYPE="NOM" LDCTYPE="NOM">
<extent>
<charseq START="70" END="79">a car bomb</charseq>
</extent>
<head>
<charseq START="76" END="79">bomb</charseq>
</head>
</entity_mention>
</entity>
<entity ID="CNNHL_ENG_20030304_142751.10-E2" TYPE="FAC" SUBTYPE="Building-Grounds" CLASS="SPC">
<entity_mention ID="CNNHL_ENG_20030304_142751.10-E2-1" TYPE="NOM" LDCTYPE="NOM">
<extent>
<charseq START="95" END="109">the fish market</charseq>
</extent>
<head>
<charseq START="104" END="109">market</charseq>
</head>
</entity_mention>
</entity>
<entity ID="CNNHL_ENG_20030304_142751.10-E3" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
<entity_mention ID="CNNHL_ENG_20030304_142751.10-E3-1" TYPE="NOM" LDCTYPE="NOM">
<extent>
<charseq START="136" END="176">at least seven shoppers waiting for a bus</charseq>
</extent>
<head>
<charseq START="151" END="158">shoppers</charseq>
</head>
</entity_mention>
</entity>
<timex2 ID="CNNHL_ENG_20030304_142751.10-T1" VAL="2003-03-04">
<timex2_mention ID="CNNHL_ENG_20030304_142751.10-T1-1">
<extent>
<charseq START="46" END="64">2003-03-04 14:27:51</charseq>
</extent>
</timex2_mention>
</timex2>
<timex2 ID="CNNHL_ENG_20030304_142751.10-T2" VAL="2003-03-04">
<timex2_mention ID="CNNHL_ENG_20030304_142751.10-T2-1">
<extent>
<charseq START="111" END="115">today</charseq>
</extent>
</timex2_mention>
</timex2>
<event ID="CNNHL_ENG_20030304_142751.10-EV1" TYPE="Conflict" SUBTYPE="Attack" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
<event_argument REFID="CNNHL_ENG_20030304_142751.10-E1" ROLE="Instrument"/>
<event_argument REFID="CNNHL_ENG_20030304_142751.10-E2" ROLE="Place"/>
<event_argument REFID="CNNHL_ENG_20030304_142751.10-T2" ROLE="Time-Within"/>
<event_argument REFID="CNNHL_ENG_20030304_142751.10-E3" ROLE="Target"/>
<event_mention ID="CNNHL_ENG_20030304_142751.10-EV1-1">
<extent>
<charseq START="70" END="115">a car bomb exploded near the fish market today</charseq>
</extent>
<ldc_scope>
<charseq START="70" END="115">a car bomb exploded near the fish market today</charseq>
</ldc_scope>
<anchor>
<charseq START="81" END="88">exploded</charseq>
</anchor>
<event_mention_argument REFID="CNNHL_ENG_20030304_142751.10-E1-1" ROLE="Instrument">
<extent>
<charseq START="70" END="79">a car bomb</charseq>
</extent>
</event_mention_argument>
<event_mention_argument REFID="CNNHL_ENG_20030304_142751.10-E2-1" ROLE="Place">
<extent>
<charseq START="95" END="109">the fish market</charseq>
</extent>
</event_mention_argument>
<event_mention_argument REFID="CNNHL_ENG_20030304_142751.10-T2-1" ROLE="Time-Within">
<extent>
<charseq START="111" END="115">today</charseq>
</extent>
</event_mention_argument>
</event_mention>
<event_mention ID="CNNHL_ENG_20030304_142751.10-EV1-2">
<extent>
<charseq START="118" END="176">the blast
wounded at least seven shoppers waiting for a bus</charseq>
</extent>
<ldc_scope>
<charseq START="118" END="176">the blast
wounded at least seven shoppers waiting for a bus</charseq>
</ldc_scope>
<anchor>
<charseq START="122" END="126">blast</charseq>
</anchor>
<event_mention_argument REFID="CNNHL_ENG_20030304_142751.10-E3-1" ROLE="Target">
<extent>
<charseq START="136" END="176">at least seven shoppers waiting for a bus</charseq>
</extent>
</event_mention_argument>
</event_mention>
</event>
<event ID="CNNHL_ENG_20030304_142751.10-EV2" TYPE="Life" SUBTYPE="Injure" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
<event_argument REFID="CNNHL_ENG_20030304_142751.10-E3" ROLE="Victim"/>
<event_mention ID="CNNHL_ENG_20030304_142751.10-EV2-1">
<extent>
<charseq START="118" END="176">the blast
wounded at least seven shoppers waiting for a bus</charseq>
</extent>
<ldc_scope>
<charseq START="118" END="176">the blast
wounded at least seven shoppers waiting for a bus</charseq>
</ldc_scope>
<anchor>
<charseq START="128" END="134">wounded</charseq>
</anchor>
<event_mention_argument REFID="CNNHL_ENG_20030304_142751.10-E3-1" ROLE="Victim">
<extent>
<charseq START="136" END="176">at least seven shoppers waiting for a bus</charseq>
</extent>
</event_mention_argument>
</event_mention>
</event>
</document>
</source_file>
