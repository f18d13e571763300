<?xml version="1.0" encoding="UTF-8"?>
<!-- How things look and sound. Nothing here changes a match.

     sound   none, punch, pistol, shotgun, rifle, long-rifle, step, tick, thud, fall, shimmer,
             chime, reload, crash, fanfare, alarm, triumph, lament, cannon, rocket, blast, rumble,
             coins or buzz; or a .wav or .ogg file, by its path from this folder
     volume  from 0 to 1
     reach   the metres at which it has faded away; a cue without it is heard alike everywhere -->
<content version="1">
  <!-- The guns of guns.xml. The model is none, pistol, shotgun, rifle or long-rifle. A gun that is
       left out looks and sounds like a pistol. -->
  <gun name="fists" title="Fists" model="none" sound="punch" volume="0.5" reach="20"/>
  <gun name="pistol" title="Pistol" model="pistol" sound="pistol" volume="0.8" reach="200"/>
  <gun name="shotgun" title="Shotgun" model="shotgun" sound="shotgun" volume="1" reach="220"/>
  <gun name="ak47" title="AK47" model="rifle" sound="rifle" volume="0.75" reach="240"/>
  <gun name="sniper-rifle" title="Sniper rifle" model="long-rifle" sound="long-rifle" volume="1" reach="400"/>

  <!-- Every other occasion for a sound. "hit-scored" tells players that their own shot has hit. -->
  <cue name="step" sound="step" volume="0.14" reach="22"/>
  <cue name="hit" sound="thud" volume="0.8" reach="40"/>
  <cue name="hit-scored" sound="tick" volume="0.4"/>
  <cue name="death" sound="fall" volume="0.7" reach="70"/>
  <cue name="arrival" sound="shimmer" volume="0.4" reach="40"/>
  <cue name="heal-pickup" sound="chime" volume="0.6" reach="30"/>
  <cue name="gun-pickup" sound="reload" volume="0.7" reach="30"/>
  <cue name="box-shot" sound="crash" volume="0.8" reach="100"/>
  <cue name="capture" sound="fanfare" volume="0.6"/>
  <cue name="enemy-capture" sound="alarm" volume="0.5"/>
  <cue name="victory" sound="triumph" volume="0.8"/>
  <cue name="defeat" sound="lament" volume="0.8"/>

  <!-- On a lane map, a reach counts the map's pixels from the edge of the view. -->
  <cue name="cannon" sound="cannon" volume="0.3" reach="500"/>
  <cue name="rocket" sound="rocket" volume="0.25" reach="500"/>
  <cue name="gunfire" sound="rifle" volume="0.13" reach="400"/>
  <cue name="impact" sound="thud" volume="0.14" reach="200"/>
  <cue name="unit-lost" sound="blast" volume="0.5" reach="800"/>
  <cue name="building-lost" sound="rumble" volume="0.9" reach="2000"/>
  <cue name="purchase" sound="coins" volume="0.45"/>
  <cue name="refusal" sound="buzz" volume="0.25"/>
  <cue name="base-attacked" sound="alarm" volume="0.45"/>

  <!-- A solid with this look is drawn as that model. A look that is not listed is drawn as the
       model of its own name or, if there is none, by the solid's kind. The models:

       tower, office, shop, townhouse, house, villa, warehouse, factory, pavilion, gabled, apartments, nave,
       clock-tower, spire, church, water-tower, chimney, windmill, obelisk, fountain, statue, lighthouse,
       tree, pine, bush, hedge, lamp, bench, bin, hydrant, crate, barrel, container, planter,
       boat, bollard, stall, well, crane, town-wall, wall-tower, wall -->
  <look name="kiosk" model="shop"/>

  <!-- A model may also be a .gltf, .glb or .obj file, by its path from this folder. So may that of
       a figure: a walker, guard, leader, flag, gun-box or heal-box.

       <look name="barn" model="models/barn.glb" like="warehouse"/>
       <gun name="bow" title="Bow" model="bow.obj" length="0.9" sound="punch" volume="1" reach="30"/>
       <figure name="guard" model="robot.gltf"/> -->
</content>
