<?xml version="1.0" encoding="UTF-8"?>
<quiz>
  <question type="shortanswer">
    <questiontext format="html"><text><![CDATA[<p>What is a young cat called?</p>]]></text></questiontext>
    <answer fraction="100"><text>kitten</text></answer>
  </question>
</quiz>
