//! Opens the graphics device, and tells the player if it is lost.
//!
//! Bevy would open it by itself, but it does not tell wgpu which display the window is on, and without that OpenGL can
//! draw but not show what it has drawn. Nor does it check that the device can reach the window.

use super::adapters::{self, GraphicsAdapter};
use super::{fatal_error, save_on_exit};
use bevy::prelude::*;
use bevy::render::error_handler::{ErrorType, RenderError, RenderErrorHandler, RenderErrorPolicy};
use bevy::render::render_resource::PipelineCache;
use bevy::render::renderer::{RenderAdapter, RenderAdapterInfo, RenderInstance, RenderQueue, WgpuWrapper};
use bevy::render::settings::{RenderCreation, RenderResources};
use bevy::render::{RenderApp, RenderPlugin};
use bevy::tasks::block_on;
use bevy::winit::{DisplayHandleWrapper, WINIT_WINDOWS};
use std::sync::Arc;
use wgpu::{Adapter, DeviceDescriptor, Features, Instance};

/// Frames are drawn only on demand, so each must be whole: no shader may still be compiling.
const SYNCHRONOUS_SHADER_COMPILATION: bool = true;

/// Adds Bevy's `RenderPlugin`, with a device that the game has chosen.
///
/// Bevy needs a device before there is a window. So the likeliest is opened first, and once the window is there it is
/// replaced if it cannot draw to it.
pub(super) struct GraphicsPlugin;

impl Plugin for GraphicsPlugin {
    fn build(&self, app: &mut App) {
        // There is no window to check against yet, so any adapter counts as usable.
        let resources = open_best_device(app.world(), |_, _| true);
        app.add_plugins(RenderPlugin {
            render_creation: RenderCreation::Manual(resources),
            synchronous_pipeline_compilation: SYNCHRONOUS_SHADER_COMPILATION,
            ..default()
        });
        app.insert_resource(RenderErrorHandler(exit_on_render_error));
    }

    /// Holds back [`Self::cleanup`] until the window exists.
    fn ready(&self, _: &App) -> bool {
        WINIT_WINDOWS.with_borrow(|winit| !winit.windows.is_empty())
    }

    /// Replaces the device if it cannot draw to the window. Bevy makes nothing on the device before its first frame, so
    /// this is early enough.
    fn cleanup(&self, app: &mut App) {
        let render_world = app.sub_app(RenderApp).world();
        let instance = render_world.resource::<RenderInstance>();
        let adapter = render_world.resource::<RenderAdapter>();
        if !can_present_to_window(instance, adapter) {
            let resources = open_best_device(app.world(), can_present_to_window);
            replace_device(app, resources);
        }
    }
}

/// Whether an adapter can show what it draws in the window.
fn can_present_to_window(instance: &Instance, adapter: &Adapter) -> bool {
    WINIT_WINDOWS.with_borrow(|winit| {
        winit.windows.values().all(|window| {
            let surface = instance.create_surface(&**window);
            surface.is_ok_and(|surface| adapter.is_surface_supported(&surface))
        })
    })
}

/// Opens a device on the best adapter that `is_usable` accepts. If there is none, the game exits with an error.
fn open_best_device(world: &World, is_usable: fn(&Instance, &Adapter) -> bool) -> RenderResources {
    let display = world.resource::<DisplayHandleWrapper>();
    for GraphicsAdapter { instance, adapter } in adapters::in_preference_order(display) {
        if is_usable(&instance, &adapter)
            && let Some(resources) = open_device(instance, adapter)
        {
            return resources;
        }
    }
    fatal_error::exit_with_error("there is no usable graphics driver (it needs Vulkan, Metal, DirectX 12 or OpenGL)")
}

/// Opens an adapter's device, and wraps it as Bevy's resources. `None` if the driver refuses.
fn open_device(instance: Instance, adapter: Adapter) -> Option<RenderResources> {
    let descriptor = DeviceDescriptor {
        required_features: adapter.features() & Features::TEXTURE_ADAPTER_SPECIFIC_FORMAT_FEATURES,
        required_limits: adapter.limits(),
        ..default()
    };
    let (device, queue) = block_on(adapter.request_device(&descriptor)).ok()?;

    Some(RenderResources(
        device.into(),
        RenderQueue(Arc::new(WgpuWrapper::new(queue))),
        RenderAdapterInfo(WgpuWrapper::new(adapter.get_info())),
        RenderAdapter(Arc::new(WgpuWrapper::new(adapter))),
        RenderInstance(Arc::new(WgpuWrapper::new(instance))),
    ))
}

/// Puts a new device's resources where `RenderPlugin` put those of the first.
///
/// Bevy's error handler cannot be moved to the new device, so its errors are panics, which `fatal_error.rs` reports.
fn replace_device(app: &mut App, resources: RenderResources) {
    let RenderResources(device, queue, adapter_info, adapter, instance) = resources;
    let insert_shared_resources = |world: &mut World| {
        world.insert_resource(device.clone());
        world.insert_resource(queue.clone());
        world.insert_resource(adapter_info.clone());
        world.insert_resource(adapter.clone());
    };
    insert_shared_resources(app.world_mut());

    let render_world = app.sub_app_mut(RenderApp).world_mut();
    insert_shared_resources(render_world);
    render_world.insert_resource(instance);
    render_world.insert_resource(PipelineCache::new(device, adapter, SYNCHRONOUS_SHADER_COMPILATION));
}

/// The handler that Bevy calls for an error of the graphics device. It saves what is unsaved, and exits.
fn exit_on_render_error(error: &RenderError, main_world: &mut World, _render_world: &mut World) -> RenderErrorPolicy {
    save_on_exit::save_now(main_world);
    fatal_error::exit_with_error(&describe_render_error(error))
}

fn describe_render_error(error: &RenderError) -> String {
    match error.ty {
        ErrorType::DeviceLost => "the graphics card was reset or unplugged".into(),
        ErrorType::OutOfMemory => "the graphics card has run out of memory".into(),
        ErrorType::Validation | ErrorType::Internal => {
            format!("the graphics driver refused to draw: {}", error.description)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_lost_device_is_named_and_the_game_is_said_to_be_saved() {
        let error = RenderError {
            ty: ErrorType::DeviceLost,
            description: String::new(),
            source: None,
        };
        let message = fatal_error::window_failed_message(&describe_render_error(&error));
        assert!(
            message.contains("graphics card was reset") && message.contains("Your game is saved"),
            "{message}"
        );
    }
}
