import inspireface

hub = inspireface.FeatureHubConfiguration(1, False, "", 0.55, 0)  # expect: filter 0.55
inspireface.feature_hub_set_search_threshold(0.6)  # expect: filter 0.6
