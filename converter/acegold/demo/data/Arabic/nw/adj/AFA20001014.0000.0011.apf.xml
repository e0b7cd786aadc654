<?xml version="1.0"?>
<!DOCTYPE source_file SYSTEM "apf.v5.1.1.dtd">
<source_file URI="AFA20001014.0000.0011.sgm" SOURCE="newswire" TYPE="text" AUTHOR="acegold (invented text, model-labelled)" ENCODING="UTF-8">
<document DOCID="AFA20001014.0000.0011">
<entity ID="AFA20001014.0000.0011-E1" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
<entity_mention ID="AFA20001014.0000.0011-E1-1" TYPE="NOM" LDCTYPE="NOM">
<extent>
<charseq START="82" END="91">وزير النقل</charseq>
</extent>
<head>
<charseq START="82" END="85">وزير</charseq>
</head>
</entity_mention>
</entity>
<entity ID="AFA20001014.0000.0011-E2" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
<entity_mention ID="AFA20001014.0000.0011-E2-1" TYPE="NOM" LDCTYPE="NOM">
<extent>
<charseq START="97" END="103">المدينة</charseq>
</extent>
<head>
<charseq START="97" END="103">المدينة</charseq>
</head>
</entity_mention>
<entity_mention ID="AFA20001014.0000.0011-E2-2" TYPE="PRO" LDCTYPE="PRO">
<extent>
<charseq START="133" END="134">ها</charseq>
</extent>
<head>
<charseq START="133" END="134">ها</charseq>
</head>
</entity_mention>
</entity>
<entity ID="AFA20001014.0000.0011-E3" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
<entity_mention ID="AFA20001014.0000.0011-E3-1" TYPE="NOM" LDCTYPE="NOM">
<extent>
<charseq START="118" END="123">العمال</charseq>
</extent>
<head>
<charseq START="118" END="123">العمال</charseq>
</head>
</entity_mention>
</entity>
<entity ID="AFA20001014.0000.0011-E4" TYPE="FAC" SUBTYPE="Building-Grounds" CLASS="SPC">
<entity_mention ID="AFA20001014.0000.0011-E4-1" TYPE="NOM" LDCTYPE="NOM">
<extent>
<charseq START="128" END="134">مينائها</charseq>
</extent>
<head>
<charseq START="128" END="132">مينائ</charseq>
</head>
</entity_mention>
</entity>
<timex2 ID="AFA20001014.0000.0011-T1" VAL="2000-10-14">
<timex2_mention ID="AFA20001014.0000.0011-T1-1">
<extent>
<charseq START="39" END="46">20001014</charseq>
</extent>
</timex2_mention>
</timex2>
<timex2 ID="AFA20001014.0000.0011-T2">
<timex2_mention ID="AFA20001014.0000.0011-T2-1">
<extent>
<charseq START="105" END="107">أمس</charseq>
</extent>
</timex2_mention>
</timex2>
<relation ID="AFA20001014.0000.0011-R1" TYPE="PART-WHOLE" SUBTYPE="Geographical" MODALITY="Asserted" TENSE="Unspecified">
<relation_argument REFID="AFA20001014.0000.0011-E4" ROLE="Arg-1"/>
<relation_argument REFID="AFA20001014.0000.0011-E2" ROLE="Arg-2"/>
<relation_mention ID="AFA20001014.0000.0011-R1-1" LEXICALCONDITION="Other">
<extent>
<charseq START="128" END="134">مينائها</charseq>
</extent>
<relation_mention_argument REFID="AFA20001014.0000.0011-E4-1" ROLE="Arg-1">
<extent>
<charseq START="128" END="134">مينائها</charseq>
</extent>
</relation_mention_argument>
<relation_mention_argument REFID="AFA20001014.0000.0011-E2-2" ROLE="Arg-2">
<extent>
<charseq START="133" END="134">ها</charseq>
</extent>
</relation_mention_argument>
</relation_mention>
</relation>
<event ID="AFA20001014.0000.0011-EV1" TYPE="Movement" SUBTYPE="Transport" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
<event_argument REFID="AFA20001014.0000.0011-E1" ROLE="Artifact"/>
<event_argument REFID="AFA20001014.0000.0011-E2" ROLE="Destination"/>
<event_argument REFID="AFA20001014.0000.0011-T2" ROLE="Time-Within"/>
<event_mention ID="AFA20001014.0000.0011-EV1-1">
<extent>
<charseq START="78" END="107">وصل وزير النقل إلى المدينة أمس</charseq>
</extent>
<ldc_scope>
<charseq START="78" END="107">وصل وزير النقل إلى المدينة أمس</charseq>
</ldc_scope>
<anchor>
<charseq START="78" END="80">وصل</charseq>
</anchor>
<event_mention_argument REFID="AFA20001014.0000.0011-E1-1" ROLE="Artifact">
<extent>
<charseq START="82" END="91">وزير النقل</charseq>
</extent>
</event_mention_argument>
<event_mention_argument REFID="AFA20001014.0000.0011-E2-1" ROLE="Destination">
<extent>
<charseq START="97" END="103">المدينة</charseq>
</extent>
</event_mention_argument>
<event_mention_argument REFID="AFA20001014.0000.0011-T2-1" ROLE="Time-Within">
<extent>
<charseq START="105" END="107">أمس</charseq>
</extent>
</event_mention_argument>
</event_mention>
</event>
<event ID="AFA20001014.0000.0011-EV2" TYPE="Contact" SUBTYPE="Meet" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
<event_argument REFID="AFA20001014.0000.0011-E3" ROLE="Entity"/>
<event_argument REFID="AFA20001014.0000.0011-E4" ROLE="Place"/>
<event_mention ID="AFA20001014.0000.0011-EV2-1">
<extent>
<charseq START="110" END="134">والتقى بالعمال في
مينائها</charseq>
</extent>
<ldc_scope>
<charseq START="110" END="134">والتقى بالعمال في
مينائها</charseq>
</ldc_scope>
<anchor>
<charseq START="111" END="115">التقى</charseq>
</anchor>
<event_mention_argument REFID="AFA20001014.0000.0011-E3-1" ROLE="Entity">
<extent>
<charseq START="118" END="123">العمال</charseq>
</extent>
</event_mention_argument>
<event_mention_argument REFID="AFA20001014.0000.0011-E4-1" ROLE="Place">
<extent>
<charseq START="128" END="134">مينائها</charseq>
</extent>
</event_mention_argument>
</event_mention>
</event>
</document>
</source_file>
