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
const HAS_ROOMS_HEADER: &str = "dead-reckoning-rooms";
/// By this a page knows that it came from a player's game, and cannot be loaded again once that is closed.
const HOST_HEADER: &str = "dead-reckoning-host";

/// Who hands a page out, as seen from the browser that asks for it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum ServedBy {
    /// `serve`, which stays.
    StandaloneServer,
    RemoteHost,
    /// A host on the browser's own machine, so an invitation is most likely the player's own.
    LocalHost,
}

/// It holds for every game that this process hosts. It is never saved with one, or a game's file could name any folder.
static CHOSEN_FOLDER: OnceLock<PathBuf> = OnceLock::new();

pub fn set_folder(folder: PathBuf) {
    _ = CHOSEN_FOLDER.set(folder);
}

pub fn is_site_folder(folder: &Path) -> bool {
    folder.join("index.html").is_file()
}

pub(super) fn find_folder() -> Option<PathBuf> {
    let beside_the_program = || Some(env::current_exe().ok()?.canonicalize().ok()?.with_file_name("web"));
    let named = env::var_os("DEAD_RECKONING_WEB")
        .filter(|folder| !folder.is_empty())
        .map(PathBuf::from);
    [CHOSEN_FOLDER.get().cloned(), named, beside_the_program()]
        .into_iter()
        .flatten()
        .find(|folder| is_site_folder(folder))
}

pub(super) fn router<State: Clone + Send + Sync + 'static>(folder: Option<PathBuf>) -> Router<State> {
    match folder {
        Some(folder) => Router::new()
            .fallback_service(ServeDir::new(folder).precompressed_gzip())
            .layer(map_response(add_response_headers)),
        None => Router::new().route("/", get(invitation_page)),
    }
}

/// In the browser's language. The page's blanks are the names between at signs.
async fn invitation_page(request: HeaderMap) -> Html<String> {
    let locales = request
        .get(ACCEPT_LANGUAGE)
        .and_then(|locales| locales.to_str().ok())
        .unwrap_or_default();
    let language = Language::from_preferred_locales(locales.split(','));
    let fill = |piece: &'static str| match piece {
        "tag" => language.tag(),
        id if id.starts_with("page-") => language.plain_message(id),
        markup => markup,
    };
    Html(
        include_str!("../../../../assets/invitation.html")
            .split('@')
            .map(fill)
            .collect::<String>(),
    )
}

/// The next host at this address may have another version, so a browser must ask before it uses its copy.
async fn add_response_headers(Extension(served_by): Extension<ServedBy>, mut response: Response) -> Response {
    // It is never left out, since a browser's copy keeps any header that a later answer does not replace.
    let host = match served_by {
        ServedBy::StandaloneServer => "none",
        ServedBy::RemoteHost => "elsewhere",
        ServedBy::LocalHost => "here",
    };
    response
        .headers_mut()
        .insert(HOST_HEADER, HeaderValue::from_static(host));
    response
        .headers_mut()
        .insert(CACHE_CONTROL, HeaderValue::from_static("no-cache"));
    response
        .headers_mut()
        .insert(HAS_ROOMS_HEADER, HeaderValue::from_static("1"));
    response
}
