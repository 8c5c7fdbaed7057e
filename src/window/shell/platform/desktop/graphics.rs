//! Opens the graphics device.
//!
//! Bevy would do this itself, but it does not tell wgpu which display the window is on, and without that OpenGL can
//! draw but not show what it has drawn.

use super::failure;
use bevy::{
    prelude::*,
    render::{
        RenderPlugin,
        renderer::{RenderAdapter, RenderAdapterInfo, RenderInstance, RenderQueue, WgpuWrapper},
        settings::RenderCreation,
    },
    tasks::block_on,
    winit::DisplayHandleWrapper,
};
use std::sync::Arc;
use wgpu::{
    Backends, DeviceDescriptor, Features, Instance, InstanceDescriptor, PowerPreference, RequestAdapterOptions,
};

pub(super) fn plugin(app: &mut App) {
    let display = app.world().resource::<DisplayHandleWrapper>();
    // One after the other, so that OpenGL is not even loaded where it is not needed.
    let choices = Backends::from_env().map_or(vec![Backends::PRIMARY, Backends::GL], |chosen| vec![chosen]);
    let Some(render_creation) = choices.into_iter().find_map(|backends| open_device(backends, display)) else {
        failure::give_up("there is no usable graphics driver (it needs Vulkan, Metal, DirectX 12 or OpenGL)")
    };
    // Frames are drawn only on demand, so each must be whole: no shader may still be compiling.
    app.add_plugins(RenderPlugin { render_creation, synchronous_pipeline_compilation: true, ..default() });
}

fn open_device(backends: Backends, display: &DisplayHandleWrapper) -> Option<RenderCreation> {
    let defaults = InstanceDescriptor::new_with_display_handle_from_env(Box::new(display.0.clone()));
    let instance = Instance::new(InstanceDescriptor { backends, ..defaults });
    // A board game is no reason to wake a laptop's big graphics card.
    let power_preference = PowerPreference::from_env().unwrap_or(PowerPreference::LowPower);
    let adapter = block_on(instance.request_adapter(&RequestAdapterOptions { power_preference, ..default() })).ok()?;
    let needs = DeviceDescriptor {
        required_features: adapter.features() & Features::TEXTURE_ADAPTER_SPECIFIC_FORMAT_FEATURES,
        required_limits: adapter.limits(),
        ..default()
    };
    let (device, queue) = block_on(adapter.request_device(&needs)).ok()?;
    Some(RenderCreation::manual(
        device.into(),
        RenderQueue(Arc::new(WgpuWrapper::new(queue))),
        RenderAdapterInfo(WgpuWrapper::new(adapter.get_info())),
        RenderAdapter(Arc::new(WgpuWrapper::new(adapter))),
        RenderInstance(Arc::new(WgpuWrapper::new(instance))),
    ))
}
