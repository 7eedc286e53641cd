"""Phrases that mark the sentences worth a closer look for how a study was run."""

CUES = {
    "time": "day{,s}; d; week{,s}; wk{,s}; month{,s}; mo; year{,s}; yr{,s}; y; nights",
    "counted": """cases; males; females; pts; neonates; newborns; babies; toddlers; soldiers; recruits;
        rowers; triathletes; wrestlers; judokas; lifters; weightlifters; bodybuilders; sprinters;
        climbers; employees; recipients; parturients; seniors; undergraduates; professionals;
        schoolchildren; vegetarians; hcws; carers""",
    "usual_care": """{usual,standard,routine,standard of} care; treatment as usual; waitlist;
        wait{,ing} list; no {treatment,intervention,supplementation}""",
}
