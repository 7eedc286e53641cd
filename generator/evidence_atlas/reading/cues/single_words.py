"""Single words that count wherever they stand, even inside a phrase that is another cue."""

WORDS = {
    "this_study": "we our here herein aim aims aimed purpose",
    "past_tense": "was were underwent received had completed participated showed took",
    "will": "will",
    "time": "day days d nights week weeks wk wks month months mo year years yr yrs y",
    "cohort_word": "cohort",
    "people": """patient patients people persons individuals adults child children men women man
        woman boy boys girl girls adolescent adolescents infant infants elderly humans youth youths
        athletes players students survivors workers veterans smokers mothers residents cyclists
        runners swimmers outpatients inpatients caregivers carers nurses physicians subjects twins
        soldiers rowers triathletes wrestlers judokas lifters weightlifters bodybuilders sprinters
        climbers employees seniors undergraduates schoolchildren vegetarians toddlers babies
        couples dyads""",
    "taking_part": """participant participants volunteers volunteered enrolled enroled questionnaire
        questionnaires respondents interviews interviewed hospitalized hospitalised admitted
        outpatient outpatients""",
    "counted": """cases controls males females pts neonates newborns recruits recipients parturients
        professionals hcws users carriers donors total recruited""",
}
