no-regrouping: No exchanging
