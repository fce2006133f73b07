f: "major French city"
i: "major Italian city"
f ~ i
