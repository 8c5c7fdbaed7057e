# shellcheck shell=bash
# The flags that scripts/dev and scripts/test give to cargo. They are the same for both, so that both use one build.

# The dependencies are those that scripts/run built: a profile of its own would build Bevy again. Only the game's own
# code differs. It is compiled quickly and incrementally, with its checks on.
own=profile.release.package.dead-reckoning
# shellcheck disable=SC2034
DEV_BUILD=(
  --release --locked --features dev
  --config "$own.opt-level=1"
  --config "$own.incremental=true"
  --config "$own.codegen-units=256"
  --config "$own.strip=false"
  --config "$own.overflow-checks=true"
  --config "$own.debug-assertions=true"
)
# Cargo cannot start a shell script on Windows, so edits take longer there.
if [ "${OS:-}" != Windows_NT ]; then
  DEV_BUILD+=(--config "build.rustc-workspace-wrapper='$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)/dev-rustc'")
fi
