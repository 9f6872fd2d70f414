<PutDataRequest>
<Event MatchId="501" EventTime="2024-05-04T17:00:00.000+02:00" X-Position="52.5" Y-Position="34"><KickOff GameSection="firstHalf" TeamLeft="20"/></Event>
<Event MatchId="501" EventTime="2024-05-04T17:00:08.000+02:00" X-Position="11" Y-Position="34"><ShotAtGoal Team="10" Player="9"><SuccessfulShot/></ShotAtGoal></Event>
<Event MatchId="501" EventTime="2024-05-04T17:00:05.000+02:00" X-Position="73.5" Y-Position="7"><Play Team="10" Player="3" Recipient="9" Evaluation="successfullyCompleted"><Pass/></Play></Event>
<Event MatchId="501" EventTime="2024-05-04T17:45:30.000+02:00" X-Position="0" Y-Position="0"><FinalWhistle/></Event>
<Event MatchId="501" EventTime="2024-05-04T18:00:00.000+02:00" X-Position="52.5" Y-Position="34"><KickOff GameSection="secondHalf" TeamLeft="10"/></Event>
<Event MatchId="501" EventTime="2024-05-04T18:00:10.000+02:00" X-Position="100" Y-Position="34"><OwnGoal Team="10" Player="25"/></Event>
<Event MatchId="501" EventTime="2024-05-04T18:00:20.000+02:00" X-Position="52.5" Y-Position="7"><Play Team="20" Player="25" Evaluation="unsuccessful"><Pass/></Play></Event>
<Event MatchId="501" EventTime="2024-05-04T18:46:00.000+02:00" X-Position="0" Y-Position="0"><FinalWhistle/></Event>
<Event MatchId="501" EventTime="2024-05-04T18:52:00.000+02:00" X-Position="94" Y-Position="34"><Penalty><ShotAtGoal Team="20" Player="25"><SuccessfulShot/></ShotAtGoal></Penalty></Event>
</PutDataRequest>
