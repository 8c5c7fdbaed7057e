//! The browser game's files: where they are, and how they are handed out.

use crate::language::Language;
use axum::http::header::{ACCEPT_LANGUAGE, CACHE_CONTROL};
use axum::http::{HeaderMap, HeaderValue};
use axum::middleware::map_response;
use axum::response::{Html, Response};
use axum::routing::get;
use axum::{Extension, Router};
use std::env;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use tower_http::services::ServeDir;

/// By this a page knows that the server which it came from has rooms.
const HAS_ROOMS: &str = "dead-reckoning-rooms";
/// By this a page knows that it came from a player's game, and cannot be loaded again once that is closed.
const FROM_A_HOST: &str = "dead-reckoning-host";

/// Who hands a page out, as seen from the browser that asks for it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum ServedBy {
    /// `serve`, which stays.
    Server,
    Host,
    /// A host on the browser's own machine, so an invitation is most likely the player's own.
    HostHere,
}

/// It holds for every game that this process hosts. It is never saved with one, or a game's file could name any folder.
static CHOSEN: OnceLock<PathBuf> = OnceLock::new();

pub fn choose(folder: PathBuf) {
    _ = CHOSEN.set(folder);
}

pub fn is_site(folder: &Path) -> bool {
    folder.join("index.html").is_file()
}

pub(super) fn find() -> Option<PathBuf> {
    let beside_the_program = || Some(env::current_exe().ok()?.canonicalize().ok()?.with_file_name("web"));
    let named = env::var_os("DEAD_RECKONING_WEB").filter(|folder| !folder.is_empty()).map(PathBuf::from);
    [CHOSEN.get().cloned(), named, beside_the_program()].into_iter().flatten().find(|folder| is_site(folder))
}

pub(super) fn router<State: Clone + Send + Sync + 'static>(folder: Option<PathBuf>) -> Router<State> {
    match folder {
        Some(folder) => {
            Router::new().fallback_service(ServeDir::new(folder).precompressed_gzip()).layer(map_response(label))
        }
        None => Router::new().route("/", get(invitation)),
    }
}

/// In the browser's language. The page's blanks are the names between at signs.
async fn invitation(request: HeaderMap) -> Html<String> {
    let locales = request.get(ACCEPT_LANGUAGE).and_then(|locales| locales.to_str().ok()).unwrap_or_default();
    let language = Language::preferred(locales.split(','));
    let fill = |piece: &'static str| match piece {
        "tag" => language.tag(),
        id if id.starts_with("page-") => language.line(id),
        markup => markup,
    };
    Html(include_str!("../../../../assets/invitation.html").split('@').map(fill).collect::<String>())
}

/// The next host at this address may have another version, so a browser must ask before it uses its copy.
async fn label(Extension(served_by): Extension<ServedBy>, mut response: Response) -> Response {
    // It is never left out, since a browser's copy keeps any header that a later answer does not replace.
    let host = match served_by {
        ServedBy::Server => "none",
        ServedBy::Host => "elsewhere",
        ServedBy::HostHere => "here",
    };
    response.headers_mut().insert(FROM_A_HOST, HeaderValue::from_static(host));
    response.headers_mut().insert(CACHE_CONTROL, HeaderValue::from_static("no-cache"));
    response.headers_mut().insert(HAS_ROOMS, HeaderValue::from_static("1"));
    response
}
