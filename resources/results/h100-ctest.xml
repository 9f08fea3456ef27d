<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="(empty)"
	tests="1"
	failures="0"
	disabled="0"
	skipped="0"
	hostname=""
	time="2"
	timestamp="2026-12-26T19:05:08"
	>
	<testcase name="stages_agree_with_cpu" classname="stages_agree_with_cpu" time="2.51589" status="run">
		<properties/>
		<system-out>Running on NVIDIA H100 80GB HBM3
cleaning agrees with the CPU
peaks    agrees with the CPU
bands    agrees with the CPU
</system-out>
	</testcase>
</testsuite>
