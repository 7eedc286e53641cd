"""How a supplement was given. Oral is assumed unless the paper says otherwise."""

from collections.abc import Sequence

from evidence_atlas.base.patterns import regex
from evidence_atlas.base.phrases import PhraseIndex
from evidence_atlas.domain.facts import Fact
from evidence_atlas.domain.supplement_use import ORAL
from evidence_atlas.reading.supplements.mentions import Mention

ROUTES = {
    ORAL: """oral; orally; by mouth; per os; capsule; capsules; tablet; tablets; ingested;
        ingestion; lozenge; lozenges; syrup; drink; beverage; sublingual; consumed; softgels""",
    "intravenous": """intravenous; intravenously; iv; i v; infusion; infusions; infused;
        parenteral; parenterally; carboxymaltose; iron sucrose; isomaltoside; derisomaltose;
        iron dextran; ferumoxytol; drip""",
    "injected": """intramuscular; intramuscularly; injection; injections; injected; injectable;
        subcutaneous; subcutaneously; intralesional; intra articular; intraarticular; intradermal;
        intraperitoneal; mesotherapy""",
    "topical": """topical; topically; cream; ointment; lotion; transdermal; dressing; dressings;
        shampoo; eye drops; vaginal; intravaginal; suppository; suppositories; enema; rectal;
        massage; compress; acupressure; patch; patches; sitz bath; toothpaste; dentifrice; varnish;
        paste; iontophoresis; phonophoresis; liniment; footbath; foot bath; oleogel; sunscreen;
        photodynamic; split face; applied; moisturizer; emollient""",
    "mouth rinse": """mouthwash; mouthwashes; mouthrinse; mouthrinses; rinse; rinses; rinsing;
        gargle; gargling; oral rinse; oral gel; mucoadhesive; subgingival; locally delivered""",
    "inhaled": """nebulized; nebulised; nebulization; nebulisation; inhaled; inhalation; nasal;
        intranasal; aromatherapy; essential oil; essential oils; aroma; aerosol""",
    "procedural": """intrathecal; epidural; perineural; nerve block; plane block; plexus block;
        bupivacaine; ropivacaine; cardioplegia; dialysate; irrigation; intraoperative; caudal;
        spinal anesthesia; spinal anaesthesia; bowel preparation; bowel cleansing; colonoscopy;
        dialysis fluid; dialysis solution;
        intracoronary; implant; implants; cement; intravesical; culture medium; pulpotomy""",
    "tube": "nasogastric; enteral; enterally; tube feeding",
}
_NOT_ROUTES = """oral glucose; oral health; oral mucositis; oral cancer; oral lichen; oral cavity;
    oral contraceptive; oral contraceptives; oral anticoagulant; oral hygiene; dsm iv; stage iv;
    iii iv; class iv; grade iv; type iv; phase iv; intravenous glucose; ice cream; tomato paste;
    vaginal delivery; subcutaneous fat; subcutaneous adipose; rectal temperature; rectal cancer;
    nasal symptoms; herbal infusion; tea infusion; nasal congestion; injection drug;
    sperm injection; intramuscular triglyceride; intramuscular fat; intramuscular creatine;
    subgingival instrumentation; nasal symptom; intravenous immunoglobulin; vaginal microbiota;
    vaginal flora; group iv; rectal mucosal; rectal mucosa; vaginal atrophy; was applied;
    were applied"""
_INDEX: PhraseIndex[str | None] = PhraseIndex(
    (phrase, route)
    for route, phrases in (*ROUTES.items(), (None, _NOT_ROUTES))
    for phrase in phrases.split(";")
)
_ON_SKIN = regex(r" ?(?:[\w%.]+ ){0,2}(?<!soft )(?:gel|spray)\b(?! cap)")
_SWALLOWED_GEL = regex(r"capsule|swallow|carbohydrate|performance|exercise|\boral\b|buccal")
_IN_THEATRE = regex(
    r"mg/kg/h|mg/kg bolus|\bbolus\b.{0,60}mg/kg|ana?esthe|\bin \d+ ?ml (?:of )?(?:normal )?saline"
    r"|(?:or|volume of) (?:normal|isotonic|0\.9%) saline"
)
_CANNOT_SWALLOW = regex(r"critically ill|mechanical(?:ly)? ventilat|septic shock|\bthe icu\b")
_REACH = 60


def route_of(mentions: Sequence[Mention], usual: str | None) -> Fact[str]:
    """`mentions` are of one ingredient, the title's first."""
    stated = [(route, mention) for mention in mentions if (route := _nearest_route(mention))]
    if stated:
        in_title = [pair for pair in stated if pair[1].sentence.part == "title"]
        others = [pair for pair in in_title or stated if pair[0] != ORAL]
        route, mention = (others or stated)[0]
        return Fact(value=route, span=mention.sentence.span)
    for mention in mentions:
        if _IN_THEATRE.search(mention.sentence.lower):
            return Fact(value="procedural", span=mention.sentence.span)
        if _CANNOT_SWALLOW.search(mention.sentence.lower):
            return Fact(value="tube", assumed=True)
    return Fact(value=usual or ORAL, assumed=True)


def _nearest_route(mention: Mention) -> str | None:
    lower = mention.sentence.lower
    if _ON_SKIN.match(lower, mention.end) and not _SWALLOWED_GEL.search(lower):
        return "topical"
    reach = len(lower) if mention.sentence.part == "title" else _REACH
    near = [
        (max(start - mention.end, mention.start - end), route)
        for route, start, end in _INDEX.find(lower)
        if route and not lower.startswith("iv)", start)
    ]
    distance, route = min(near, default=(reach + 1, ORAL))
    return route if distance <= reach else None
