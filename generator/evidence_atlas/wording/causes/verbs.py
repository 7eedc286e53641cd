"""Verbs that say that one thing changes another, with their forms."""

from evidence_atlas.base.phrases import word_set
from evidence_atlas.base.verbs import inflections

# Causal only with an object: "smoking increases risk", but not "risk increases with age".
_CHANGE_VERBS = word_set("""
    increase decrease reduce raise lower improve worsen double triple treble quadruple halve cut
    slash slow speed accelerate ease shorten lengthen extend diminish lessen change alter shrink
    weaken strengthen stop limit delay reverse heighten elevate drive fuel widen narrow lift
    multiply amplify intensify deepen dampen thicken harden sharpen burn shift transform expand
    enlarge quicken stiffen soften loosen tighten stabilize stabilise trim deteriorate inflate
    escalate melt dissolve shrivel""")
_CAUSE_VERBS = word_set("""
    cause prevent protect boost affect influence impact trigger induce enhance promote harm
    damage benefit help save kill cure treat relieve alleviate curb combat fight impair inhibit
    suppress hinder hamper disrupt prolong exacerbate aggravate mitigate minimize minimise
    eliminate restore preserve stimulate spur undermine hurt aid offset counteract counter
    confer avert halt thwart block facilitate enable encourage discourage deter predispose
    ameliorate attenuate hasten compromise jeopardize jeopardise threaten endanger stunt reshape
    modify modulate regulate heal repair bolster ward stave beat tackle yield produce pose
    explain destroy ruin wreck inflict plunge push spark provoke prompt foster shield safeguard
    erode deplete impede disturb distort rewire soothe calm banish eradicate abolish postpone
    knock wipe hike shape blunt sap scar clog restrict optimize optimise maximize maximise
    augment potentiate normalize normalise dictate determine overcome fend dispel neutralise
    neutralize devastate precipitate decide perk stifle cripple accentuate prime reinforce
    rejuvenate replenish revive upregulate downregulate activate deactivate inactivate disable
    create engender elicit evoke instigate incite ignite propel motivate incentivise incentivize
    empower inspire tempt dissuade obstruct retard forestall preclude negate nullify abrogate
    repress quell quash subdue tame defeat conquer cleanse detoxify regenerate rebuild revitalise
    revitalize invigorate energise energize fortify nourish sensitise sensitize desensitise
    desensitize uncouple derail sabotage injure sicken irritate inflame starve deprive rob zap
    torpedo decimate outweigh mediate govern underlie underpin complicate perpetuate dull
    defend rescue remedy curtail perturb destabilize
    destabilise expedite constrain degrade revolutionize revolutionise traumatize traumatise
    antagonize remodel override hijack streamline assist""")
# Verbs only straight after "can" or the like.
AFTER_A_MODAL = word_set("""
    age up add bring give make keep leave turn achieve work cost control hit avoid effect correct
    clear remove manage maintain sustain stem spare force switch shut break wreak spell poison""")
# Verbs only before an outcome: "noise hits your memory", but not "flu hits London".
TAKES_AN_OUTCOME = word_set("""
    hits controls drops maintains sustains supports corrects clears removes spells achieves
    generates strains drains skews spikes sways moderates ends eats feeds fixes ages""")
# With a person or a study as their subject, these say what was done, not what it brought about.
_DEEDS = word_set("""
    stop delay limit treat change create encourage discourage explain determine decide produce
    restrict postpone pose push tackle fight shift extend expand yield modify defend assist""")
DEEDS = _DEEDS | {form for verb in _DEEDS for form in inflections(verb)}
DOERS = word_set("""
    people patients women men parents mothers teens adults smokers doctors physicians surgeons
    nurses hospitals researchers scientists experts team authors study studies tool test model
    we they who gps""")
_VERBS = _CHANGE_VERBS | _CAUSE_VERBS
FORM = dict.fromkeys(_VERBS, "base") | {
    word: form
    for verb in _VERBS
    for word, form in zip(inflections(verb), ("present", "past", "gerund"), strict=True)
} | {"ups": "present", "driven": "past", "drove": "past", "shrank": "past",
     "shrunk": "past", "fought": "past", "overcame": "past"}  # fmt: skip
NEEDS_OBJECT = _CHANGE_VERBS | {word for verb in _CHANGE_VERBS for word in inflections(verb)}
MOSTLY_NOUNS = word_set("""
    benefit benefits impact impacts change changes damage aid aids limit limits delay delays
    harms speed fuel drive block blocks repair counter combat ward wards yield produce fight
    beat beats cure cures lower treated help cause burn burns shift shifts narrow shape shapes
    scar scars prime prompt calm knock blunt determined restricted modified impaired induced
    scarred prolonged limited shaped decided trim expanded enlarged activated inactivated disabled
    motivated injured inflamed deprived mediated complicated dull rescue remedy defeat defeats
    created inspired assisted""")
