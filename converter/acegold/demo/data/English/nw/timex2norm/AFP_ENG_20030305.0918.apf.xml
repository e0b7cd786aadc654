<?xml version="1.0"?>
<!DOCTYPE source_file SYSTEM "apf.v5.1.1.dtd">
<source_file URI="AFP_ENG_20030305.0918.sgm" SOURCE="newswire" TYPE="text" AUTHOR="acegold (invented text, model-labelled)" ENCODING="UTF-8">
<document DOCID="AFP_ENG_20030305.0918">
<entity ID="AFP_ENG_20030305.0918-E1" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
<entity_mention ID="AFP_ENG_20030305.0918-E1-1" TYPE="NOM" LDCTYPE="NOM">
<extent>
<charseq START="87" END="92">Police</charseq>
</extent>
<head>
<charseq START="87" END="92">Police</charseq>
</head>
</entity_mention>
</entity>
<entity ID="AFP_ENG_20030305.0918-E2" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
<entity_mention ID="AFP_ENG_20030305.0918-E2-1" TYPE="NOM" LDCTYPE="NOM">
<extent>
<charseq START="103" END="142">a former banker who ran the Corvane Fund</charseq>
</extent>
<head>
<charseq START="112" END="117">banker</charseq>
</head>
</entity_mention>
<entity_mention ID="AFP_ENG_20030305.0918-E2-2" TYPE="PRO" LDCTYPE="WHQ">
<extent>
<charseq START="119" END="121">who</charseq>
</extent>
<head>
<charseq START="119" END="121">who</charseq>
</head>
</entity_mention>
<entity_mention ID="AFP_ENG_20030305.0918-E2-3" TYPE="PRO" LDCTYPE="PRO">
<extent>
<charseq START="167" END="169">him</charseq>
</extent>
<head>
<charseq START="167" END="169">him</charseq>
</head>
</entity_mention>
<entity_mention ID="AFP_ENG_20030305.0918-E2-4" TYPE="NAM" LDCTYPE="NAM">
<extent>
<charseq START="183" END="198">Dr. Émile Sarrow</charseq>
</extent>
<head>
<charseq START="187" END="198">Émile Sarrow</charseq>
</head>
</entity_mention>
<entity_attributes>
<name NAME="Émile Sarrow">
<charseq START="187" END="198">Émile Sarrow</charseq>
</name>
</entity_attributes>
</entity>
<entity ID="AFP_ENG_20030305.0918-E3" TYPE="ORG" SUBTYPE="Commercial" CLASS="SPC">
<entity_mention ID="AFP_ENG_20030305.0918-E3-1" TYPE="NAM" LDCTYPE="NAM">
<extent>
<charseq START="127" END="142">the Corvane Fund</charseq>
</extent>
<head>
<charseq START="131" END="142">Corvane Fund</charseq>
</head>
</entity_mention>
<entity_attributes>
<name NAME="Corvane Fund">
<charseq START="131" END="142">Corvane Fund</charseq>
</name>
</entity_attributes>
</entity>
<value ID="AFP_ENG_20030305.0918-V1" TYPE="Crime">
<value_mention ID="AFP_ENG_20030305.0918-V1-1">
<extent>
<charseq START="176" END="180">fraud</charseq>
</extent>
</value_mention>
</value>
<timex2 ID="AFP_ENG_20030305.0918-T1" VAL="2003-03-05">
<timex2_mention ID="AFP_ENG_20030305.0918-T1-1">
<extent>
<charseq START="39" END="46">20030305</charseq>
</extent>
</timex2_mention>
</timex2>
<timex2 ID="AFP_ENG_20030305.0918-T2" VAL="2003-03-04">
<timex2_mention ID="AFP_ENG_20030305.0918-T2-1">
<extent>
<charseq START="147" END="153">Tuesday</charseq>
</extent>
</timex2_mention>
</timex2>
<relation ID="AFP_ENG_20030305.0918-R1" TYPE="ORG-AFF" SUBTYPE="Employment" MODALITY="Asserted" TENSE="Past">
<relation_argument REFID="AFP_ENG_20030305.0918-E2" ROLE="Arg-1"/>
<relation_argument REFID="AFP_ENG_20030305.0918-E3" ROLE="Arg-2"/>
<relation_mention ID="AFP_ENG_20030305.0918-R1-1" LEXICALCONDITION="Other">
<extent>
<charseq START="103" END="142">a former banker who ran the Corvane Fund</charseq>
</extent>
<relation_mention_argument REFID="AFP_ENG_20030305.0918-E2-2" ROLE="Arg-1">
<extent>
<charseq START="119" END="121">who</charseq>
</extent>
</relation_mention_argument>
<relation_mention_argument REFID="AFP_ENG_20030305.0918-E3-1" ROLE="Arg-2">
<extent>
<charseq START="127" END="142">the Corvane Fund</charseq>
</extent>
</relation_mention_argument>
</relation_mention>
</relation>
<event ID="AFP_ENG_20030305.0918-EV1" TYPE="Justice" SUBTYPE="Arrest-Jail" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
<event_argument REFID="AFP_ENG_20030305.0918-E1" ROLE="Agent"/>
<event_argument REFID="AFP_ENG_20030305.0918-E2" ROLE="Person"/>
<event_argument REFID="AFP_ENG_20030305.0918-T2" ROLE="Time-Within"/>
<event_mention ID="AFP_ENG_20030305.0918-EV1-1">
<extent>
<charseq START="87" END="180">Police arrested a former banker who ran the Corvane Fund on
Tuesday and charged him with fraud</charseq>
</extent>
<ldc_scope>
<charseq START="87" END="180">Police arrested a former banker who ran the Corvane Fund on
Tuesday and charged him with fraud</charseq>
</ldc_scope>
<anchor>
<charseq START="94" END="101">arrested</charseq>
</anchor>
<event_mention_argument REFID="AFP_ENG_20030305.0918-E1-1" ROLE="Agent">
<extent>
<charseq START="87" END="92">Police</charseq>
</extent>
</event_mention_argument>
<event_mention_argument REFID="AFP_ENG_20030305.0918-E2-1" ROLE="Person">
<extent>
<charseq START="103" END="142">a former banker who ran the Corvane Fund</charseq>
</extent>
</event_mention_argument>
<event_mention_argument REFID="AFP_ENG_20030305.0918-T2-1" ROLE="Time-Within">
<extent>
<charseq START="147" END="153">Tuesday</charseq>
</extent>
</event_mention_argument>
</event_mention>
</event>
<event ID="AFP_ENG_20030305.0918-EV2" TYPE="Justice" SUBTYPE="Charge-Indict" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
<event_argument REFID="AFP_ENG_20030305.0918-E1" ROLE="Prosecutor"/>
<event_argument REFID="AFP_ENG_20030305.0918-E2" ROLE="Defendant"/>
<event_argument REFID="AFP_ENG_20030305.0918-V1" ROLE="Crime"/>
<event_mention ID="AFP_ENG_20030305.0918-EV2-1">
<extent>
<charseq START="87" END="180">Police arrested a former banker who ran the Corvane Fund on
Tuesday and charged him with fraud</charseq>
</extent>
<ldc_scope>
<charseq START="87" END="180">Police arrested a former banker who ran the Corvane Fund on
Tuesday and charged him with fraud</charseq>
</ldc_scope>
<anchor>
<charseq START="159" END="165">charged</charseq>
</anchor>
<event_mention_argument REFID="AFP_ENG_20030305.0918-E1-1" ROLE="Prosecutor">
<extent>
<charseq START="87" END="92">Police</charseq>
</extent>
</event_mention_argument>
<event_mention_argument REFID="AFP_ENG_20030305.0918-E2-3" ROLE="Defendant">
<extent>
<charseq START="167" END="169">him</charseq>
</extent>
</event_mention_argument>
<event_mention_argument REFID="AFP_ENG_20030305.0918-V1-1" ROLE="Crime">
<extent>
<charseq START="176" END="180">fraud</charseq>
</extent>
</event_mention_argument>
</event_mention>
</event>
<event ID="AFP_ENG_20030305.0918-EV3" TYPE="Justice" SUBTYPE="Release-Parole" MODALITY="Asserted" POLARITY="Negative" GENERICITY="Specific" TENSE="Past">
<event_argument REFID="AFP_ENG_20030305.0918-E2" ROLE="Person"/>
<event_mention ID="AFP_ENG_20030305.0918-EV3-1">
<extent>
<charseq START="183" END="220">Dr. Émile Sarrow, 58, was
not released</charseq>
</extent>
<ldc_scope>
<charseq START="183" END="220">Dr. Émile Sarrow, 58, was
not released</charseq>
</ldc_scope>
<anchor>
<charseq START="213" END="220">released</charseq>
</anchor>
<event_mention_argument REFID="AFP_ENG_20030305.0918-E2-4" ROLE="Person">
<extent>
<charseq START="183" END="198">Dr. Émile Sarrow</charseq>
</extent>
</event_mention_argument>
</event_mention>
</event>
</document>
</source_file>
