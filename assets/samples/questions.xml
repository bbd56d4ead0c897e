<?xml version="1.0" encoding="UTF-8"?>
<test>
  <item>
    <question>Which animal has a trunk?</question>
    <option>Horse</option>
    <option>Elephant</option>
    <answer>Elephant</answer>
  </item>
  <item>
    <question>Which animal builds dams?</question>
    <option>Beaver</option>
    <option>Otter</option>
    <answer>Beaver</answer>
  </item>
</test>
