<?xml version="1.0"?>
<!DOCTYPE source_file SYSTEM "apf.v5.1.1.dtd">
<source_file URI="NTV20001002.1530.0534.sgm" SOURCE="broadcast news" TYPE="text" AUTHOR="acegold (invented text, model-labelled)" ENCODING="UTF-8">
<document DOCID="NTV20001002.1530.0534">
<entity ID="NTV20001002.1530.0534-E1" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
<entity_mention ID="NTV20001002.1530.0534-E1-1" TYPE="NOM" LDCTYPE="NOM">
<extent>
<charseq START="73" END="78">الطلاب</charseq>
</extent>
<head>
<charseq START="73" END="78">الطلاب</charseq>
</head>
</entity_mention>
</entity>
<entity ID="NTV20001002.1530.0534-E2" TYPE="FAC" SUBTYPE="Building-Grounds" CLASS="SPC">
<entity_mention ID="NTV20001002.1530.0534-E2-1" TYPE="NOM" LDCTYPE="NOM">
<extent>
<charseq START="89" END="95">الجامعة</charseq>
</extent>
<head>
<charseq START="89" END="95">الجامعة</charseq>
</head>
</entity_mention>
</entity>
<timex2 ID="NTV20001002.1530.0534-T1" VAL="2000-10-02">
<timex2_mention ID="NTV20001002.1530.0534-T1-1">
<extent>
<charseq START="39" END="57">2000-10-02 15:30:00</charseq>
</extent>
</timex2_mention>
</timex2>
<timex2 ID="NTV20001002.1530.0534-T2">
<timex2_mention ID="NTV20001002.1530.0534-T2-1">
<extent>
<charseq START="80" END="82">غدا</charseq>
</extent>
</timex2_mention>
</timex2>
<event ID="NTV20001002.1530.0534-EV1" TYPE="Conflict" SUBTYPE="Demonstrate" MODALITY="Other" POLARITY="Positive" GENERICITY="Specific" TENSE="Future">
<event_argument REFID="NTV20001002.1530.0534-E1" ROLE="Entity"/>
<event_argument REFID="NTV20001002.1530.0534-E2" ROLE="Place"/>
<event_argument REFID="NTV20001002.1530.0534-T2" ROLE="Time-Within"/>
<event_mention ID="NTV20001002.1530.0534-EV1-1">
<extent>
<charseq START="63" END="95">قد يتظاهر الطلاب غدا أمام الجامعة</charseq>
</extent>
<ldc_scope>
<charseq START="63" END="95">قد يتظاهر الطلاب غدا أمام الجامعة</charseq>
</ldc_scope>
<anchor>
<charseq START="66" END="71">يتظاهر</charseq>
</anchor>
<event_mention_argument REFID="NTV20001002.1530.0534-E1-1" ROLE="Entity">
<extent>
<charseq START="73" END="78">الطلاب</charseq>
</extent>
</event_mention_argument>
<event_mention_argument REFID="NTV20001002.1530.0534-E2-1" ROLE="Place">
<extent>
<charseq START="89" END="95">الجامعة</charseq>
</extent>
</event_mention_argument>
<event_mention_argument REFID="NTV20001002.1530.0534-T2-1" ROLE="Time-Within">
<extent>
<charseq START="80" END="82">غدا</charseq>
</extent>
</event_mention_argument>
</event_mention>
</event>
</document>
</source_file>
