version: 1
# Portuguese alone sends a tie the other way.
verdict: { tie: positive }
