<?xml version="1.0" encoding="UTF-8"?>
<!-- Fiction. Title 35 of the CFR is reserved, so this cannot be mistaken for law. -->
<DIV5 N="10" TYPE="PART" hierarchy_metadata="{&quot;citation&quot;:&quot;35 CFR Part 10&quot;}">
<HEAD>PART 10—LIGHTHOUSE MAINTENANCE CONTRACTS (FICTION)</HEAD>
<DIV8 N="10.1" TYPE="SECTION">
<HEAD>§ 10.1 Purpose.</HEAD>
<P>This part is fiction, written to demonstrate Clausegraph. It is not law.</P>
</DIV8>
<DIV8 N="10.2" TYPE="SECTION">
<HEAD>§ 10.2 Reporting a lamp failure.</HEAD>
<P>(a) <I>Timeliness.</I> A contractor must report a lamp failure to the harbor authority no later than 10 calendar days after discovery of the failure.</P>
<P>(b) <I>Content.</I> The report must identify the lighthouse and the cause of the failure.</P>
</DIV8>
<DIV8 N="10.3" TYPE="SECTION">
<HEAD>§ 10.3 Inspection records.</HEAD>
<P>A contractor must retain inspection records for at least 4 years after the date of the inspection.</P>
</DIV8>
<DIV8 N="10.4" TYPE="SECTION">
<HEAD>§ 10.4 Repair of fog signals.</HEAD>
<P>A contractor must repair a damaged fog signal within 30 calendar days after discovery of the damage.</P>
</DIV8>
</DIV5>
