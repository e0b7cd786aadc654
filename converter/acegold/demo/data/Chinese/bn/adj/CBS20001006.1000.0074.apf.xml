<?xml version="1.0"?>
<!DOCTYPE source_file SYSTEM "apf.v5.1.1.dtd">
<source_file URI="CBS20001006.1000.0074.sgm" SOURCE="broadcast news" TYPE="text" AUTHOR="acegold (invented text, model-labelled)" ENCODING="UTF-8">
<document DOCID="CBS20001006.1000.0074">
<entity ID="CBS20001006.1000.0074-E1" TYPE="ORG" SUBTYPE="Government" CLASS="SPC">
<entity_mention ID="CBS20001006.1000.0074-E1-1" TYPE="NOM" LDCTYPE="NOM">
<extent>
<charseq START="63" END="64">警方</charseq>
</extent>
<head>
<charseq START="63" END="64">警方</charseq>
</head>
</entity_mention>
</entity>
<entity ID="CBS20001006.1000.0074-E2" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
<entity_mention ID="CBS20001006.1000.0074-E2-1" TYPE="NOM" LDCTYPE="NOM">
<extent>
<charseq START="71" END="75">两名嫌疑人</charseq>
</extent>
<head>
<charseq START="73" END="75">嫌疑人</charseq>
</head>
</entity_mention>
</entity>
<timex2 ID="CBS20001006.1000.0074-T1" VAL="2000-10-06">
<timex2_mention ID="CBS20001006.1000.0074-T1-1">
<extent>
<charseq START="39" END="57">2000-10-06 10:00:00</charseq>
</extent>
</timex2_mention>
</timex2>
<event ID="CBS20001006.1000.0074-EV1" TYPE="Justice" SUBTYPE="Arrest-Jail" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
<event_argument REFID="CBS20001006.1000.0074-E1" ROLE="Agent"/>
<event_argument REFID="CBS20001006.1000.0074-E2" ROLE="Person"/>
<event_mention ID="CBS20001006.1000.0074-EV1-1">
<extent>
<charseq START="63" END="75">警方今天逮
捕了两名嫌疑人</charseq>
</extent>
<ldc_scope>
<charseq START="63" END="75">警方今天逮
捕了两名嫌疑人</charseq>
</ldc_scope>
<anchor>
<charseq START="67" END="69">逮
捕</charseq>
</anchor>
<event_mention_argument REFID="CBS20001006.1000.0074-E1-1" ROLE="Agent">
<extent>
<charseq START="63" END="64">警方</charseq>
</extent>
</event_mention_argument>
<event_mention_argument REFID="CBS20001006.1000.0074-E2-1" ROLE="Person">
<extent>
<charseq START="71" END="75">两名嫌疑人</charseq>
</extent>
</event_mention_argument>
</event_mention>
</event>
</document>
</source_file>
