name: Vitamin E
names: [vit e, vitamins e, tocopherol, alpha-tocopherol, α-tocopherol, tocopherols]
lookalikes: [vitamin e polyethylene, vitamin e coated]
deficiency: [vitamin e deficiency, vitamin e deficient, vitamin e insufficiency, vitamin e insufficient,
  vitamin e depleted, low vitamin e, low serum vitamin e, deficient in vitamin e]
in_body: true
mg_per_iu: 0.67
dose_bands: [135, 400]
forms:
  natural:
    name: Natural vitamin E
    names: [d-alpha-tocopherol, rrr-alpha-tocopherol, rrr-α-tocopherol, d-α-tocopherol]
    family: tocopherol
    mg_per_iu: 0.67
  synthetic:
    name: Synthetic vitamin E
    names: [dl-alpha-tocopherol, all-rac-alpha-tocopherol, dl-α-tocopherol, all rac-alpha-tocopheryl
        acetate]
    family: tocopherol
    mg_per_iu: 0.45
  tocotrienols:
    name: Tocotrienols
    names: [tocotrienol]
upper_limit:
  mg: 1000
  source: US Institute of Medicine, Dietary Reference Intakes (2000)
  note: From supplements. More raises the risk of bleeding.
pubmed: ("vitamin e"[ti] OR "alpha-tocopherol"[ti]) AND supplement*[tiab]
