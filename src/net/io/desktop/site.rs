//! The browser game's files: where they are, and how they are handed out.

use crate::language::Language;
use axum::{
    Router,
    http::{
        HeaderMap, HeaderValue,
        header::{ACCEPT_LANGUAGE, CACHE_CONTROL},
    },
    middleware::map_response,
    response::{Html, Response},
    routing::get,
};
use std::{
    env,
    path::{Path, PathBuf},
    sync::OnceLock,
};
use tower_http::services::ServeDir;

/// By this a page knows that the server which it came from has rooms.
const HAS_ROOMS: &str = "dead-reckoning-rooms";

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
async fn label(mut response: Response) -> Response {
    response.headers_mut().insert(CACHE_CONTROL, HeaderValue::from_static("no-cache"));
    response.headers_mut().insert(HAS_ROOMS, HeaderValue::from_static("1"));
    response
}
