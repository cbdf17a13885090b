from build_scripts.release.freeze import macos_details


def test_the_macos_app_says_why_it_controls_voiceover():
    assert "VoiceOver" in macos_details()["info_plist"]["NSAppleEventsUsageDescription"]
