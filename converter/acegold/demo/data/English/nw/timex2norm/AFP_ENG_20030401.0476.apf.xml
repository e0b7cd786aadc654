<?xml version="1.0"?>
<!DOCTYPE source_file SYSTEM "apf.v5.1.1.dtd">
<source_file URI="AFP_ENG_20030401.0476.sgm" SOURCE="newswire" TYPE="text" AUTHOR="acegold (invented text, model-labelled)" ENCODING="UTF-8">
<document DOCID="AFP_ENG_20030401.0476">
<entity ID="AFP_ENG_20030401.0476-E1" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
<entity_mention ID="AFP_ENG_20030401.0476-E1-1" TYPE="NAM" LDCTYPE="NAM">
<extent>
<charseq START="94" END="104">PORT VELLIS</charseq>
</extent>
<head>
<charseq START="94" END="104">PORT VELLIS</charseq>
</head>
</entity_mention>
<entity_attributes>
<name NAME="PORT VELLIS">
<charseq START="94" END="104">PORT VELLIS</charseq>
</name>
</entity_attributes>
</entity>
<entity ID="AFP_ENG_20030401.0476-E2" TYPE="ORG" SUBTYPE="Non-Governmental" CLASS="SPC">
<entity_mention ID="AFP_ENG_20030401.0476-E2-1" TYPE="NAM" LDCTYPE="NAM">
<extent>
<charseq START="116" END="132">The Redwater Band</charseq>
</extent>
<head>
<charseq START="120" END="132">Redwater Band</charseq>
</head>
</entity_mention>
<entity_mention ID="AFP_ENG_20030401.0476-E2-2" TYPE="NOM" LDCTYPE="NOM">
<extent>
<charseq START="135" END="187">a smuggling group that has raided the coast
for years</charseq>
</extent>
<head>
<charseq START="147" END="151">group</charseq>
</head>
</entity_mention>
<entity_mention ID="AFP_ENG_20030401.0476-E2-3" TYPE="PRO" LDCTYPE="WHQ">
<extent>
<charseq START="153" END="156">that</charseq>
</extent>
<head>
<charseq START="153" END="156">that</charseq>
</head>
</entity_mention>
<entity_mention ID="AFP_ENG_20030401.0476-E2-4" TYPE="PRO" LDCTYPE="PRO">
<extent>
<charseq START="237" END="239">its</charseq>
</extent>
<head>
<charseq START="237" END="239">its</charseq>
</head>
</entity_mention>
<entity_attributes>
<name NAME="Redwater Band">
<charseq START="120" END="132">Redwater Band</charseq>
</name>
</entity_attributes>
</entity>
<entity ID="AFP_ENG_20030401.0476-E3" TYPE="LOC" SUBTYPE="Land-Region-Natural" CLASS="SPC">
<entity_mention ID="AFP_ENG_20030401.0476-E3-1" TYPE="NOM" LDCTYPE="NOM">
<extent>
<charseq START="169" END="177">the coast</charseq>
</extent>
<head>
<charseq START="173" END="177">coast</charseq>
</head>
</entity_mention>
</entity>
<entity ID="AFP_ENG_20030401.0476-E4" TYPE="VEH" SUBTYPE="Water" CLASS="SPC">
<entity_mention ID="AFP_ENG_20030401.0476-E4-1" TYPE="NOM" LDCTYPE="NOM">
<extent>
<charseq START="205" END="221">a passenger ferry</charseq>
</extent>
<head>
<charseq START="217" END="221">ferry</charseq>
</head>
</entity_mention>
</entity>
<entity ID="AFP_ENG_20030401.0476-E5" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
<entity_mention ID="AFP_ENG_20030401.0476-E5-1" TYPE="NOM" LDCTYPE="NOM">
<extent>
<charseq START="255" END="265">two sailors</charseq>
</extent>
<head>
<charseq START="259" END="265">sailors</charseq>
</head>
</entity_mention>
</entity>
<entity ID="AFP_ENG_20030401.0476-E6" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
<entity_mention ID="AFP_ENG_20030401.0476-E6-1" TYPE="NOM" LDCTYPE="NOM">
<extent>
<charseq START="269" END="289">Hundreds of civilians</charseq>
</extent>
<head>
<charseq START="281" END="289">civilians</charseq>
</head>
</entity_mention>
<entity_mention ID="AFP_ENG_20030401.0476-E6-2" TYPE="PRO" LDCTYPE="PRO">
<extent>
<charseq START="318" END="321">they</charseq>
</extent>
<head>
<charseq START="318" END="321">they</charseq>
</head>
</entity_mention>
</entity>
<entity ID="AFP_ENG_20030401.0476-E7" TYPE="LOC" SUBTYPE="Land-Region-Natural" CLASS="SPC">
<entity_mention ID="AFP_ENG_20030401.0476-E7-1" TYPE="NAM" LDCTYPE="NAM">
<extent>
<charseq START="299" END="309">Tarn island</charseq>
</extent>
<head>
<charseq START="299" END="302">Tarn</charseq>
</head>
</entity_mention>
<entity_attributes>
<name NAME="Tarn">
<charseq START="299" END="302">Tarn</charseq>
</name>
</entity_attributes>
</entity>
<entity ID="AFP_ENG_20030401.0476-E8" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
<entity_mention ID="AFP_ENG_20030401.0476-E8-1" TYPE="NAM" LDCTYPE="NAM">
<extent>
<charseq START="348" END="367">Governor Ilsa Marrow</charseq>
</extent>
<head>
<charseq START="357" END="367">Ilsa Marrow</charseq>
</head>
</entity_mention>
<entity_mention ID="AFP_ENG_20030401.0476-E8-2" TYPE="PRO" LDCTYPE="PRO">
<extent>
<charseq START="374" END="376">she</charseq>
</extent>
<head>
<charseq START="374" END="376">she</charseq>
</head>
</entity_mention>
<entity_attributes>
<name NAME="Ilsa Marrow">
<charseq START="357" END="367">Ilsa Marrow</charseq>
</name>
</entity_attributes>
</entity>
<entity ID="AFP_ENG_20030401.0476-E9" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
<entity_mention ID="AFP_ENG_20030401.0476-E9-1" TYPE="NOM" LDCTYPE="NOM">
<extent>
<charseq START="389" END="406">the
ferry's owners</charseq>
</extent>
<head>
<charseq START="401" END="406">owners</charseq>
</head>
</entity_mention>
</entity>
<timex2 ID="AFP_ENG_20030401.0476-T1" VAL="2003-04-01">
<timex2_mention ID="AFP_ENG_20030401.0476-T1-1">
<extent>
<charseq START="39" END="46">20030401</charseq>
</extent>
</timex2_mention>
</timex2>
<timex2 ID="AFP_ENG_20030401.0476-T2" VAL="2003-04-01">
<timex2_mention ID="AFP_ENG_20030401.0476-T2-1">
<extent>
<charseq START="107" END="113">April 1</charseq>
</extent>
</timex2_mention>
</timex2>
<timex2 ID="AFP_ENG_20030401.0476-T3" VAL="2003-03-31">
<timex2_mention ID="AFP_ENG_20030401.0476-T3-1">
<extent>
<charseq START="226" END="231">Monday</charseq>
</extent>
</timex2_mention>
</timex2>
<timex2 ID="AFP_ENG_20030401.0476-T4" VAL="2003-04-11">
<timex2_mention ID="AFP_ENG_20030401.0476-T4-1">
<extent>
<charseq START="408" END="418">next Friday</charseq>
</extent>
</timex2_mention>
</timex2>
<relation ID="AFP_ENG_20030401.0476-R1" TYPE="PHYS" SUBTYPE="Located" MODALITY="Asserted" TENSE="Past">
<relation_argument REFID="AFP_ENG_20030401.0476-E6" ROLE="Arg-1"/>
<relation_argument REFID="AFP_ENG_20030401.0476-E7" ROLE="Arg-2"/>
<relation_mention ID="AFP_ENG_20030401.0476-R1-1" LEXICALCONDITION="Other">
<extent>
<charseq START="269" END="345">Hundreds of civilians fled to Tarn island, where they were
housed in a school</charseq>
</extent>
<relation_mention_argument REFID="AFP_ENG_20030401.0476-E6-1" ROLE="Arg-1">
<extent>
<charseq START="269" END="289">Hundreds of civilians</charseq>
</extent>
</relation_mention_argument>
<relation_mention_argument REFID="AFP_ENG_20030401.0476-E7-1" ROLE="Arg-2">
<extent>
<charseq START="299" END="309">Tarn island</charseq>
</extent>
</relation_mention_argument>
</relation_mention>
</relation>
<event ID="AFP_ENG_20030401.0476-EV1" TYPE="Conflict" SUBTYPE="Attack" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
<event_argument REFID="AFP_ENG_20030401.0476-E2" ROLE="Attacker"/>
<event_argument REFID="AFP_ENG_20030401.0476-E4" ROLE="Target"/>
<event_argument REFID="AFP_ENG_20030401.0476-T3" ROLE="Time-Within"/>
<event_mention ID="AFP_ENG_20030401.0476-EV1-1">
<extent>
<charseq START="116" END="265">The Redwater Band, a smuggling group that has raided the coast
for years, opened fire on a passenger ferry on Monday and its
gunmen killed two sailors</charseq>
</extent>
<ldc_scope>
<charseq START="116" END="265">The Redwater Band, a smuggling group that has raided the coast
for years, opened fire on a passenger ferry on Monday and its
gunmen killed two sailors</charseq>
</ldc_scope>
<anchor>
<charseq START="190" END="200">opened fire</charseq>
</anchor>
<event_mention_argument REFID="AFP_ENG_20030401.0476-E2-1" ROLE="Attacker">
<extent>
<charseq START="116" END="132">The Redwater Band</charseq>
</extent>
</event_mention_argument>
<event_mention_argument REFID="AFP_ENG_20030401.0476-E4-1" ROLE="Target">
<extent>
<charseq START="205" END="221">a passenger ferry</charseq>
</extent>
</event_mention_argument>
<event_mention_argument REFID="AFP_ENG_20030401.0476-T3-1" ROLE="Time-Within">
<extent>
<charseq START="226" END="231">Monday</charseq>
</extent>
</event_mention_argument>
</event_mention>
</event>
<event ID="AFP_ENG_20030401.0476-EV2" TYPE="Life" SUBTYPE="Die" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
<event_argument REFID="AFP_ENG_20030401.0476-E2" ROLE="Agent"/>
<event_argument REFID="AFP_ENG_20030401.0476-E5" ROLE="Victim"/>
<event_argument REFID="AFP_ENG_20030401.0476-T3" ROLE="Time-Within"/>
<event_mention ID="AFP_ENG_20030401.0476-EV2-1">
<extent>
<charseq START="116" END="265">The Redwater Band, a smuggling group that has raided the coast
for years, opened fire on a passenger ferry on Monday and its
gunmen killed two sailors</charseq>
</extent>
<ldc_scope>
<charseq START="116" END="265">The Redwater Band, a smuggling group that has raided the coast
for years, opened fire on a passenger ferry on Monday and its
gunmen killed two sailors</charseq>
</ldc_scope>
<anchor>
<charseq START="248" END="253">killed</charseq>
</anchor>
<event_mention_argument REFID="AFP_ENG_20030401.0476-E2-2" ROLE="Agent">
<extent>
<charseq START="135" END="187">a smuggling group that has raided the coast
for years</charseq>
</extent>
</event_mention_argument>
<event_mention_argument REFID="AFP_ENG_20030401.0476-E5-1" ROLE="Victim">
<extent>
<charseq START="255" END="265">two sailors</charseq>
</extent>
</event_mention_argument>
<event_mention_argument REFID="AFP_ENG_20030401.0476-T3-1" ROLE="Time-Within">
<extent>
<charseq START="226" END="231">Monday</charseq>
</extent>
</event_mention_argument>
</event_mention>
</event>
<event ID="AFP_ENG_20030401.0476-EV3" TYPE="Movement" SUBTYPE="Transport" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
<event_argument REFID="AFP_ENG_20030401.0476-E6" ROLE="Artifact"/>
<event_argument REFID="AFP_ENG_20030401.0476-E7" ROLE="Destination"/>
<event_mention ID="AFP_ENG_20030401.0476-EV3-1">
<extent>
<charseq START="269" END="345">Hundreds of civilians fled to Tarn island, where they were
housed in a school</charseq>
</extent>
<ldc_scope>
<charseq START="269" END="345">Hundreds of civilians fled to Tarn island, where they were
housed in a school</charseq>
</ldc_scope>
<anchor>
<charseq START="291" END="294">fled</charseq>
</anchor>
<event_mention_argument REFID="AFP_ENG_20030401.0476-E6-1" ROLE="Artifact">
<extent>
<charseq START="269" END="289">Hundreds of civilians</charseq>
</extent>
</event_mention_argument>
<event_mention_argument REFID="AFP_ENG_20030401.0476-E7-1" ROLE="Destination">
<extent>
<charseq START="299" END="309">Tarn island</charseq>
</extent>
</event_mention_argument>
</event_mention>
</event>
<event ID="AFP_ENG_20030401.0476-EV4" TYPE="Contact" SUBTYPE="Meet" MODALITY="Other" POLARITY="Positive" GENERICITY="Specific" TENSE="Future">
<event_argument REFID="AFP_ENG_20030401.0476-E8" ROLE="Entity"/>
<event_argument REFID="AFP_ENG_20030401.0476-E9" ROLE="Entity"/>
<event_argument REFID="AFP_ENG_20030401.0476-T4" ROLE="Time-Within"/>
<event_mention ID="AFP_ENG_20030401.0476-EV4-1">
<extent>
<charseq START="348" END="418">Governor Ilsa Marrow said she would meet the
ferry's owners next Friday</charseq>
</extent>
<ldc_scope>
<charseq START="348" END="418">Governor Ilsa Marrow said she would meet the
ferry's owners next Friday</charseq>
</ldc_scope>
<anchor>
<charseq START="384" END="387">meet</charseq>
</anchor>
<event_mention_argument REFID="AFP_ENG_20030401.0476-E8-2" ROLE="Entity">
<extent>
<charseq START="374" END="376">she</charseq>
</extent>
</event_mention_argument>
<event_mention_argument REFID="AFP_ENG_20030401.0476-E9-1" ROLE="Entity">
<extent>
<charseq START="389" END="406">the
ferry's owners</charseq>
</extent>
</event_mention_argument>
<event_mention_argument REFID="AFP_ENG_20030401.0476-T4-1" ROLE="Time-Within">
<extent>
<charseq START="408" END="418">next Friday</charseq>
</extent>
</event_mention_argument>
</event_mention>
</event>
</document>
</source_file>
