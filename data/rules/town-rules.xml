<?xml version="1.0" encoding="UTF-8"?>
<!-- The numbers of the town game. Lengths are metres, times seconds and angles degrees. -->
<town-rules version="1">
  <!-- A time limit of 0 means none. -->
  <match time-limit="1800"/>

  <!-- Holding the action this long, this near a flag, captures its quarter. -->
  <capture time="5" reach="1.5"/>

  <!-- One carries at most "magazines" times the bullets that come with a gun. -->
  <people health="100" walk-speed="1.25" run-speed="6.1" magazines="4"/>

  <!-- The AI's cone of view. Sight and shots pass over solids lower than "cover-height". -->
  <sight angle="120" range="60" cover-height="1.5"/>

  <!-- A killed leader comes back, and for a moment cannot be hurt. Each earlier death adds "penalty"
       to the wait, up to "most-penalty" in all: without it two leaders trade flags for ever. -->
  <leaders return-time="3" penalty="20" most-penalty="90" protection="2"/>

  <!-- An owned quarter gains a guard every "interval", up to "most" of both sides together. -->
  <guards most="3" interval="20" health="40"/>

  <!-- In each quarter. -->
  <walkers count="10" return-time="20"/>

  <boxes least-heal="50" most-heal="99" return-time="45"/>

  <!-- How well the guards and each level of leader fight: the time from seeing an enemy to
       shooting, how far a shot strays to either side, and the degrees turned in a second. -->
  <guard-skill reaction="1.5" aim="14" turn-rate="180"/>
  <skill name="very-easy" reaction="0.9" aim="5" turn-rate="200"/>
  <skill name="easy" reaction="0.6" aim="3.2" turn-rate="280"/>
  <skill name="normal" reaction="0.4" aim="2" turn-rate="360"/>
  <skill name="hard" reaction="0.27" aim="1.3" turn-rate="480"/>
  <skill name="brutal" reaction="0.17" aim="0.8" turn-rate="640"/>

  <!-- How hard each level thinks: the operations in a plan, the states searched for one, and the
       time between plans. -->
  <search name="very-easy" depth="1" budget="50" interval="20"/>
  <search name="easy" depth="2" budget="300" interval="12"/>
  <search name="normal" depth="4" budget="600" interval="8"/>
  <search name="hard" depth="4" budget="1500" interval="5"/>
  <search name="brutal" depth="5" budget="3000" interval="4"/>

  <!-- A plan takes effect "latency" after it was asked for, however fast the computer is. What
       lies "patience" ahead counts for a little under half, and a guess at where the other leader
       will be in "foresight" is trusted by half. "comeback" after returning from the dead, that
       leader is expected to have upset half of all plans. -->
  <planner latency="0.25" patience="50" foresight="60" comeback="10"/>

  <!-- What the planner values, where a quarter of its own is worth 1:
       rival-quarter  each quarter that the other leader loses
       victory        the last quarter, on top of its own worth
       kill, death    killing the other leader, and being killed, besides the quarters lost
       guard          each of the other side's guards that it kills
       health         full health
       firepower      having bullets to spare
       edge           being sure to beat a leader who has just appeared
       prospect       the time after a plan's end; the higher, the more it hurries
       commitment     going on with what it is doing -->
  <weights rival-quarter="0.7" victory="40" kill="3" death="1" guard="0.03"
           health="0.4" firepower="0.4" edge="0.8" prospect="2" commitment="0.03"/>

  <!-- What it expects of a fight: the usual distance, the time to find each guard, how many guards
       shoot back while it shoots at one, and the time by which luck evens a duel of leaders. -->
  <odds distance="55" hunt-time="2" exposure="0.7" luck="0.3"/>

  <!-- Each <persona name="hunter" kill="8"/> here would give one side other weights, as the player
       planner:normal:hunter. It takes those that it does not give from <weights>. -->
</town-rules>
