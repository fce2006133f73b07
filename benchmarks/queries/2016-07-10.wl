team: sports_team
called: entry(12)
form(team) = called
called[:6] ~ called[6:]
