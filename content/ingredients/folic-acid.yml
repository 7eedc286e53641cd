name: Folic acid
names: [folate, vitamin b9, folacin]
lookalikes: [folate receptor, folate antagonist]
deficiency: [folate deficiency, folate deficient, folate insufficiency, folate insufficient, folate
    depleted, low folate, low serum folate, deficient in folate, folic acid deficiency, folic
    acid deficient, folic acid insufficiency, folic acid insufficient, folic acid depleted, low
    folic acid, low serum folic acid, deficient in folic acid]
in_body: true
unit: µg
dose_bands: [500, 1250]
forms:
  pteroylglutamic:
    name: Pteroylglutamic acid
    family: folate
  methylfolate:
    name: Methylfolate
    names: [l-methylfolate, 5-methyltetrahydrofolate, 5-mthf]
    brands: [Metafolin, Quatrefolic]
    family: folate
assumed_form: pteroylglutamic
upper_limit:
  mg: 1
  source: US Institute of Medicine, Dietary Reference Intakes (1998)
  note: From supplements and fortified food. More can hide a lack of vitamin B12. Doctors prescribe
    more for some pregnancies.
pubmed: ("folic acid"[ti] OR folate[ti]) AND supplement*[ti]
