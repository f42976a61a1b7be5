# shellcheck shell=bash
# The phones' part of scripts/package, which sources it from the repository's root.

# Google Play requires libraries aligned for pages of 16 KB, which an NDK makes by default from r28.
OLDEST_NDK=28

check_ndk() {
  local properties=${NDK_HOME:-}/source.properties major=''
  [[ ! -f $properties ]] || major=$(sed -n 's/^Pkg\.Revision *= *\([0-9]*\).*/\1/p' "$properties")
  if [[ ! $major ]]; then
    echo "Set NDK_HOME to the folder of Android's NDK, r$OLDEST_NDK or later." >&2
    exit 1
  elif ((major < OLDEST_NDK)); then
    echo "NDK_HOME has NDK r$major. Google Play's 16 KB pages need r$OLDEST_NDK or later." >&2
    exit 1
  fi
}

# Android loads a cdylib and iOS links a staticlib. A desktop uses neither and would wait for both,
# so the manifest names them only while a phone is built.
add_phone_crate_types() {
  local manifest=src-tauri/Cargo.toml
  original=$(mktemp)
  cp $manifest "$original"
  trap 'cp "$original" src-tauri/Cargo.toml && rm "$original"' EXIT
  sed 's/^crate-type = .*/crate-type = ["staticlib", "cdylib", "rlib"]/' "$original" >$manifest
}

# Generates Tauri's project and puts our files in it. Arguments go to `tauri android init`.
android_project() {
  local sources=src-tauri/gen/android/app/src ours=src-tauri/mobile/android
  [[ -d $sources ]] || tauri android init --ci "$@"
  cp -r src-tauri/icons/android/. $ours/res/. $sources/main/res
  installer_texts android $sources/main/res
  cp $ours/MainActivity.kt $sources/main/java/io/tubesandtiles/game
  mkdir -p $sources/release
  cp $ours/AndroidManifest.xml $sources/release
  # The template offers the app to TVs, and a merged manifest can't take a category out of a filter.
  local manifest=$sources/main/AndroidManifest.xml without_tv
  without_tv=$(grep -viE 'AndroidTV|leanback' $manifest)
  echo "$without_tv" >$manifest
}

ios_project() {
  local project=src-tauri/gen/apple
  # `init` keeps the files that it finds, and lists those of Sources for the root of the bundle.
  mkdir -p $project/Sources
  cp -r src-tauri/mobile/ios/. $project/Sources
  installer_texts ios-strings $project/Sources
  installer_texts ios-plist src-tauri/gen/texts
  tauri ios init --ci
  cp src-tauri/icons/ios/*.png $project/Assets.xcassets/AppIcon.appiconset
}

android() {
  check_ndk
  add_phone_crate_types
  android_project
  tauri android build --ci --apk --aab "$@"
}

ios() {
  add_phone_crate_types
  ios_project
  tauri ios build --ci --config '{"bundle": {"iOS": {"infoPlist": "gen/texts/Info.plist"}}}' "$@"
}
