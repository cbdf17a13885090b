from build_scripts.release.freeze import macos_details


def test_the_macos_app_says_why_it_controls_voiceover():
    assert "VoiceOver" in macos_details()["info_plist"]["NSAppleEventsUsageDescription"]


def test_the_macos_app_says_why_it_uses_the_local_network():
    assert "phones" in macos_details()["info_plist"]["NSLocalNetworkUsageDescription"]
