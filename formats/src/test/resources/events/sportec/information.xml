<PutDataRequest>
<MatchInformation>
<General MatchId="501" KickoffTime="2024-05-04T15:00:00.000+00:00" Result="2:0"/>
<Environment PitchX="105" PitchY="68"/>
<Teams>
<Team TeamId="20" TeamName="Eastmere" Role="guest" LineUp="4-4-2"><Players>
<Player PersonId="25" ShirtNumber="25" Shortname="Eastmere 25" Starting="true" PlayingPosition="IVL"/>
</Players></Team>
<Team TeamId="10" TeamName="Northfield" Role="home" LineUp="4-4-2"><Players>
<Player PersonId="3" ShirtNumber="3" Shortname="Northfield 3 é" Starting="true" PlayingPosition="LV"/>
<Player PersonId="9" ShirtNumber="9" Shortname="Northfield 9" Starting="true" PlayingPosition="STZ"/>
</Players></Team>
</Teams>
</MatchInformation>
</PutDataRequest>
