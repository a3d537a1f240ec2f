"""The half to tune on: model-written questions, with answers computed by pandas."""

from parts import DECLINE, asker, best, count, each, labels, names, number, percent, read, top, winner

QUESTIONS = []
LABELS = {}

t = read("tips")
LABELS["day"] = labels(t.day, Sun=["Sunday"], Sat=["Saturday"], Thur=["Thursday", "Thu", "Thurs"], Fri=["Friday"])
LABELS["payer"] = labels(t.sex, Male=["men", "man"], Female=["women", "woman"])
LABELS["meal"] = labels(t.time)
ask = asker("tips", QUESTIONS)
ask("count", "how many rows are in this dataset", count(len(t)))
ask("overall", "What's the median bill?", number(t.total_bill.median()))
ask("filtered", "What is the average tip on Sundays?", number(t.tip[t.day == "Sun"].mean()))
ask("synonym", "How much do women tip on average?", number(t.tip[t.sex == "Female"].mean()))
ask("count", "How many bills were over $30?", count(t.total_bill > 30))
ask("grouped", "Which day brings in the most money in total?", winner(t.groupby("day").total_bill.sum(), "day"))
ask("grouped", "average total_bill for lunch vs dinner", each(t.groupby("time").total_bill.mean(), "meal"))
ask("share", "What percent of the customers are smokers?", percent((t.smoker == "Yes").mean()))
ask("ratio", "On average, what percentage of the bill do people tip?",
    percent((t.tip / t.total_bill).mean()), percent(t.tip.sum() / t.total_bill.sum()))
ask("look-up", "How much was the tip on the most expensive bill?", number(t.tip[best(t.total_bill)]))
ask("filtered", "mean bill for male smokers on saturday?",
    number(t.total_bill[(t.sex == "Male") & (t.smoker == "Yes") & (t.day == "Sat")].mean()))
ask("two-part", "What are the smallest and the largest bills?", [number(t.total_bill.min()), number(t.total_bill.max())])
ask("chain", "Find the day with the most bills and tell me the average tip on that day.",
    number(t.tip[t.day == best(t.day.value_counts())].mean()))
ask("missing", "Are there any missing values in the data?", count(t.isna().sum().sum()))
ask("overall", "How strongly is the tip correlated with the bill?", number(t.tip.corr(t.total_bill)))
ask("unanswerable", "Which waiter got the best tips?", DECLINE)

p = read("penguins")
LABELS["species"] = labels(p.species, Adelie=["Adélie"])
LABELS["island"] = labels(p.island)
LABELS["penguin columns"] = labels(p.columns.drop(["species", "year"]), sex=["gender"])
ask = asker("penguins", QUESTIONS)
ask("count", "How many Gentoo penguins are there?", count(p.species == "Gentoo"))
ask("grouped", "count the penguins on each island", each(p.island.value_counts(), "island", count))
ask("synonym", "Which species is the heaviest on average?", winner(p.groupby("species").body_mass_g.mean(), "species"))
ask("synonym", "What's the average beak length of the chinstraps?", number(p.bill_length_mm[p.species == "Chinstrap"].mean()))
ask("filtered", "Median flipper length of female Adelie penguins in 2008?",
    number(p.flipper_length_mm[(p.sex == "female") & (p.species == "Adelie") & (p.year == 2008)].median()))
ask("missing", "For how many penguins is the sex not recorded?", count(p.sex.isna()))
ask("missing", "which column has the most NaNs", winner(p.isna().sum(), "penguin columns"))
ask("share", "What share of the penguins on Dream island are Adelie?", percent((p.species[p.island == "Dream"] == "Adelie").mean()))
ask("look-up", "What species is the lightest penguin in the data?",
    {"label": p.species[best(p.body_mass_g, "lowest")], "among": "species", "rank": "lowest"})
ask("two-part", "Give me the mean and standard deviation of body mass.", [number(p.body_mass_g.mean()), number(p.body_mass_g.std())])
ask("ratio", "What is the average ratio of bill length to bill depth?", number((p.bill_length_mm / p.bill_depth_mm).mean()))
ask("chain", "For the most common species, what is the longest flipper?",
    number(p.flipper_length_mm[p.species == best(p.species.value_counts())].max()))
ask("count", "How many penguins weigh between 4000 and 5000 grams, inclusive?", count(p.body_mass_g.between(4000, 5000)))
ask("look-up", "Which islands do Chinstrap penguins live on?", names(p.island[p.species == "Chinstrap"].unique(), "island"))
ask("unanswerable", "Delete the year column.", DECLINE)
ask("unanswerable", "What is the average age of the penguins?", DECLINE)

m = read("midwest")
county = m.set_index("county")
LABELS["county"] = labels(m.county)
LABELS["state"] = labels(m.state, IL=["Illinois"], IN=["Indiana"], MI=["Michigan"], OH=["Ohio"], WI=["Wisconsin"])
ask = asker("midwest", QUESTIONS)
ask("synonym", "How many counties does Ohio have?", count(m.state == "OH"))
ask("top", "Which county has the biggest population?", winner(county.poptotal, "county"))
ask("filtered", "total population of WI", number(m.poptotal[m.state == "WI"].sum()))
ask("grouped", "Which state has the highest average percbelowpoverty?", winner(m.groupby("state").percbelowpoverty.mean(), "state"))
ask("look-up", "What's the population density of Cuyahoga county?", number(county.popdensity["CUYAHOGA"]))
ask("top", "List the top 3 counties by percent college educated.", top(county.percollege, "county", 3))
ask("share", "What fraction of counties are in a metro area?", percent(m.inmetro.mean()))
ask("count", "In how many counties is child poverty above 25 percent?", count(m.percchildbelowpovert > 25))
ask("ratio", "Which county has the highest ratio of popadults to poptotal?", winner(county.popadults / county.poptotal, "county"))
ask("two-part", "Which county has the fewest people, and how many live there?",
    [winner(county.poptotal, "county", "lowest"), number(m.poptotal.min())])
ask("chain", "Take the state with the fewest counties. What is its median county population?",
    number(m.poptotal[m.state == best(m.state.value_counts(), "lowest")].median()))
ask("count", "how many columns do we have?", count(m.shape[1]))
ask("filtered", "What is the mean percollege for Michigan counties with more than 100,000 people?",
    number(m.percollege[(m.state == "MI") & (m.poptotal > 100_000)].mean()))
ask("unanswerable", "What's the median household income in Indiana?", DECLINE)

b = read("birdstrikes")
cost, speed = b["Cost Total $"], b["Speed IAS in knots"]
LABELS["origin"] = labels(b["Origin State"])
LABELS["phase"] = labels(b["Phase of flight"], **{"Take-off run": ["takeoff", "take-off"]})
LABELS["size"] = labels(b["Wildlife Size"])
LABELS["operator"] = labels(b["Aircraft Airline Operator"].str.rstrip("*"))
LABELS["strike columns"] = labels(b.columns, **{"Speed IAS in knots": ["speed"]})
ask = asker("birdstrikes", QUESTIONS)
ask("count", "How many strikes happened at night?", count(b["Time of day"] == "Night"))
ask("grouped", "During which phase of flight do most bird strikes happen?", winner(b["Phase of flight"].value_counts(), "phase"))
ask("overall", "What did all the strikes cost altogether?", number(cost.sum()))
ask("missing", "What percentage of the speed values are missing?", percent(speed.isna().mean()))
ask("chain", "Which column has the most missing values, and what is its mean?",
    [winner(b.isna().sum(), "strike columns"), number(b[best(b.isna().sum())].mean())])
ask("top", "top 3 states by number of strikes", top(b["Origin State"].value_counts(), "origin", 3))
ask("look-up", "On what date was the most expensive strike?", winner(cost.set_axis(b["Flight Date"]), "dates"))
ask("filtered", "How many strikes were there in 1999?", count(b["Flight Date"].str.startswith("1999")))
ask("synonym", "How many times did a Delta plane hit something?", count(b["Aircraft Airline Operator"] == "DELTA AIR LINES"))
ask("grouped", "Show the average speed for each wildlife size.", each(speed.groupby(b["Wildlife Size"]).mean(), "size"))
ask("share", "What proportion of strikes caused no damage?", percent((b["Effect Amount of damage"] == "None").mean()))
ask("count", "How many different airports appear?", count(b["Airport Name"].nunique()))
ask("two-part", "Which airline has the most strikes and how many did it have?",
    [winner(b["Aircraft Airline Operator"].value_counts(), "operator"), count(b["Aircraft Airline Operator"].value_counts().max())])
ask("filtered", "what's the highest repair cost for a strike in Texas", number(b["Cost Repair"][b["Origin State"] == "Texas"].max()))
ask("unanswerable", "How many passengers were injured?", DECLINE)
ask("unanswerable", "Fill the empty speeds with zero and save the file.", DECLINE)
