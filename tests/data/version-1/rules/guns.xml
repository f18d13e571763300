<?xml version="1.0" encoding="UTF-8"?>
<!-- The guns of the town game, at most 16. Their titles, models and sounds are in content.xml.

     name      what a gun box's "gun" says
     for       who starts with it: everybody, guards (and leaders), players (leaders), boxes (nobody)
     damage    of each pellet
     range     in metres
     interval  seconds between shots
     bullets   that come with it; left out, they never run out
     pellets   in one shot (1 if left out), fanning out by "spread" degrees to each side

     One gun must be for everybody and never run out. -->
<guns version="1">
  <gun name="fists" for="everybody" damage="5" range="0.5" interval="0.8"/>
  <gun name="pistol" for="guards" damage="40" range="100" interval="0.6" bullets="21"/>
  <gun name="shotgun" for="players" damage="12" range="25" interval="0.9" bullets="8" pellets="8" spread="5"/>
  <gun name="ak47" for="boxes" damage="30" range="80" interval="0.13" bullets="70"/>
  <gun name="sniper-rifle" for="boxes" damage="100" range="300" interval="1.4" bullets="8"/>
</guns>
