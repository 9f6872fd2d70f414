<Games>
<Game id="501" home_team_id="10" away_team_id="20">
<Event type_id="32" period_id="1" min="0" sec="0" team_id="10" outcome="1" x="0" y="0" timestamp="2024-05-04T15:00:00.0"></Event>
<Event type_id="16" period_id="1" min="0" sec="8" team_id="10" player_id="9" outcome="1" x="90" y="50" timestamp="2024-05-09T11:00:00.0"></Event>
<Event type_id="1" period_id="1" min="0" sec="5" team_id="10" player_id="3" outcome="1" x="30" y="90" timestamp="2024-05-04T15:00:05.98"><Q qualifier_id="140" value="90"/><Q qualifier_id="141" value="50"/></Event>
<Event type_id="43" period_id="1" min="0" sec="6" team_id="20" player_id="25" outcome="1" x="50" y="50" timestamp="2024-05-04T15:00:06.0"></Event>
<Event type_id="16" period_id="2" min="45" sec="10" team_id="20" player_id="25" outcome="1" x="5" y="50" timestamp="2024-05-04T16:00:10.0"><Q qualifier_id="28"/></Event>
<Event type_id="1" period_id="2" min="45" sec="20" team_id="20" player_id="25" outcome="0" x="50" y="90" timestamp="2024-05-04T16:00:20.0"><Q qualifier_id="140" value="75"/><Q qualifier_id="141" value="90"/></Event>
<Event type_id="16" period_id="5" min="120" sec="30" team_id="20" player_id="25" outcome="1" x="88.5" y="50" timestamp="2024-05-04T17:30:30.0"><Q qualifier_id="9"/></Event>
</Game>
</Games>
