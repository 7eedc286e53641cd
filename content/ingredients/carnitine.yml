name: L-carnitine
names: [carnitine, levocarnitine]
lookalikes: [carnitine palmitoyltransferase, carnitine transporter]
deficiency: [carnitine deficiency, carnitine deficient, carnitine insufficiency, carnitine insufficient,
  carnitine depleted, low carnitine, low serum carnitine, deficient in carnitine]
in_body: true
dose_bands: [1000, 2500]
forms:
  acetyl:
    name: Acetyl-L-carnitine
    names: [acetylcarnitine]
  tartrate:
    name: L-carnitine L-tartrate
    names: [l-carnitine tartrate]
pubmed: ("carnitine"[ti] OR "l-carnitine"[ti]) AND supplement*[tiab]
