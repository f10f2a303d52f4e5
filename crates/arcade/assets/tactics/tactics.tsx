<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="tactics" tilewidth="24" tileheight="24" tilecount="60" columns="12">
 <image source="tileset.png" width="288" height="120"/>
 <tile id="0" type="plain"/>
 <tile id="1" type="road"/>
 <tile id="2" type="bridge"/>
 <tile id="3" type="forest"/>
 <tile id="4" type="mountain"/>
 <tile id="5" type="river"/>
 <tile id="6" type="sea"/>
 <tile id="7" type="town"/>
 <tile id="8" type="factory"/>
 <tile id="9" type="port"/>
 <tile id="10" type="airfield"/>
 <tile id="12" type="red town"/>
 <tile id="13" type="red factory"/>
 <tile id="14" type="red port"/>
 <tile id="15" type="red airfield"/>
 <tile id="16" type="red headquarters"/>
 <tile id="24" type="blue town"/>
 <tile id="25" type="blue factory"/>
 <tile id="26" type="blue port"/>
 <tile id="27" type="blue airfield"/>
 <tile id="28" type="blue headquarters"/>
 <tile id="36" type="red infantry"/>
 <tile id="37" type="red mech"/>
 <tile id="38" type="red scout"/>
 <tile id="39" type="red tank"/>
 <tile id="40" type="red artillery"/>
 <tile id="41" type="red flak"/>
 <tile id="42" type="red copter"/>
 <tile id="43" type="red ferry"/>
 <tile id="44" type="red destroyer"/>
 <tile id="45" type="red battleship"/>
 <tile id="48" type="blue infantry"/>
 <tile id="49" type="blue mech"/>
 <tile id="50" type="blue scout"/>
 <tile id="51" type="blue tank"/>
 <tile id="52" type="blue artillery"/>
 <tile id="53" type="blue flak"/>
 <tile id="54" type="blue copter"/>
 <tile id="55" type="blue ferry"/>
 <tile id="56" type="blue destroyer"/>
 <tile id="57" type="blue battleship"/>
</tileset>
