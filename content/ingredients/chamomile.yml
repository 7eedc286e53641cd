name: Chamomile
names: [matricaria chamomilla, matricaria recutita, camomile]
dose_bands: [500, 2000]
pubmed: ("chamomile"[ti] OR "matricaria chamomilla"[ti]) AND placebo[tiab]
