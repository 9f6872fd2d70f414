<SoccerFeed>
<SoccerDocument uID="f501">
<MatchData>
<MatchInfo><Date>20240504T160000+0100</Date></MatchInfo>
<TeamData Side="Home" TeamRef="t10" Score="2" Formation="442"><PlayerLineUp>
<MatchPlayer PlayerRef="p3" Position="Defender" Formation_Place="3" ShirtNumber="3" Status="Start"/>
<MatchPlayer PlayerRef="p9" Position="Striker" Formation_Place="9" ShirtNumber="9" Status="Start"/>
</PlayerLineUp></TeamData>
<TeamData Side="Away" TeamRef="t20" Score="0" Formation="442"><PlayerLineUp>
<MatchPlayer PlayerRef="p25" Position="Defender" Formation_Place="5" ShirtNumber="25" Status="Start"/>
</PlayerLineUp></TeamData>
</MatchData>
<Team uID="t10"><Name>Northfield</Name>
<Player uID="p3"><PersonName><Known>Northfield 3 é</Known></PersonName></Player>
<Player uID="p9"><PersonName><Known>Northfield 9</Known></PersonName></Player>
</Team>
<Team uID="t20"><Name>Eastmere</Name>
<Player uID="p25"><PersonName><Known>Eastmere 25</Known></PersonName></Player>
</Team>
</SoccerDocument>
</SoccerFeed>
