export const id = 985;
export const ids = [985];
export const modules = {

/***/ 35492:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   down: () => (/* binding */ down)
/* harmony export */ });
/* harmony import */ var _engine_step_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(40614);
/* harmony import */ var _steps_blueprint_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(21665);
/* harmony import */ var _steps_inspect_host_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(31978);
/* harmony import */ var _steps_lock_cluster_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16763);
/* harmony import */ var _steps_reset_host_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(74307);
/* harmony import */ var _job_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(94773);
/* harmony import */ var _open_fleet_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(66446);
/* harmony import */ var _teardown_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(81584);








async function down(job) {
    const { request, inventory, front, run } = job;
    (0,_job_js__WEBPACK_IMPORTED_MODULE_4__/* .refuseLimit */ .Y$)(job);
    const fleet = await (0,_open_fleet_js__WEBPACK_IMPORTED_MODULE_5__/* .openFleet */ .x)(job);
    const { targets, controlPlanes } = (0,_steps_blueprint_js__WEBPACK_IMPORTED_MODULE_0__/* .drawBlueprint */ .W3)(inventory, fleet);
    job.report({ hosts: targets });
    if (fleet.release) {
        const [claim, ...removal] = fleet.release();
        if (!claim || !(await run.perform([claim])))
            return;
        if (run.results.has(claim, _engine_step_js__WEBPACK_IMPORTED_MODULE_7__/* .RUNNER */ .zK))
            await (0,_teardown_js__WEBPACK_IMPORTED_MODULE_6__/* .tryToTearDown */ .V)(job, fleet, targets);
        return void (await run.perform(removal));
    }
    // A host that is away fails the run, but does not keep the others from being reset.
    const access = fleet.access(targets, { launch: false, onFailure: () => 'stop-host' });
    const lock = (0,_steps_lock_cluster_js__WEBPACK_IMPORTED_MODULE_2__/* .lockCluster */ ._)(controlPlanes.length > 0 ? controlPlanes : targets, access.connect, request.runLabel);
    const inspect = (0,_steps_inspect_host_js__WEBPACK_IMPORTED_MODULE_1__/* .inspectHost */ .x)(access.connect, [lock], front.log);
    const ownership = (0,_steps_reset_host_js__WEBPACK_IMPORTED_MODULE_3__/* .checkOwnership */ ._)(fleet.clusterName, inspect);
    await run.perform([...access.steps, lock, inspect, ownership]);
    const ours = targets.filter((name) => run.results.has(ownership, name) && run.results.get(inspect, name).facts.mark);
    if (await (0,_teardown_js__WEBPACK_IMPORTED_MODULE_6__/* .tearDown */ .x)(job, fleet, ours, access.connect))
        await run.perform([(0,_steps_reset_host_js__WEBPACK_IMPORTED_MODULE_3__/* .resetHost */ .u)(targets, inspect, [ownership])]);
}


/***/ }),

/***/ 20985:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   rebuild: () => (/* binding */ rebuild)
/* harmony export */ });
/* harmony import */ var _inventory_require_control_plane_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(93788);
/* harmony import */ var _inventory_room_for_nodes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69159);
/* harmony import */ var _steps_blueprint_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(21665);
/* harmony import */ var _check_user_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1570);
/* harmony import */ var _down_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(35492);
/* harmony import */ var _job_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(94773);
/* harmony import */ var _kubeconfig_file_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(29190);
/* harmony import */ var _open_fleet_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(66446);
/* harmony import */ var _up_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(94414);









async function rebuild(job) {
    const { front, run } = job;
    const { creator } = await (0,_job_js__WEBPACK_IMPORTED_MODULE_5__/* .runStage */ .Si)(checkBeforeRemoving, job);
    if (run.result === 'ok')
        await (0,_job_js__WEBPACK_IMPORTED_MODULE_5__/* .runStage */ .Si)(_down_js__WEBPACK_IMPORTED_MODULE_4__.down, as(job, 'down'));
    if (run.result !== 'ok')
        return;
    // `cleanup` never touches a cluster that was there before the step.
    const wasThere = run.rows.some(({ status }) => status === 'changed');
    await (0,_up_js__WEBPACK_IMPORTED_MODULE_8__.up)({ ...as(job, 'up'), replaces: creator, front: wasThere ? { ...front, beforeCreating: () => { } } : front });
}
/** Whatever would stop `up` at its start must stop us while the old cluster still stands. */
async function checkBeforeRemoving(job) {
    (0,_job_js__WEBPACK_IMPORTED_MODULE_5__/* .refuseLimit */ .Y$)(job);
    (0,_inventory_require_control_plane_js__WEBPACK_IMPORTED_MODULE_0__/* .requireControlPlane */ .v)(job.inventory);
    (0,_inventory_room_for_nodes_js__WEBPACK_IMPORTED_MODULE_1__/* .requireRoomForNodes */ .pT)(job.inventory);
    (0,_kubeconfig_file_js__WEBPACK_IMPORTED_MODULE_6__/* .checkKubeconfigPath */ .r4)(job.request.kubeconfigPath);
    const fleet = await (0,_open_fleet_js__WEBPACK_IMPORTED_MODULE_7__/* .openFleet */ .x)(job);
    (0,_check_user_files_js__WEBPACK_IMPORTED_MODULE_3__/* .checkUserFiles */ .x)(job.inventory, fleet.members);
    const blueprint = (0,_steps_blueprint_js__WEBPACK_IMPORTED_MODULE_2__/* .drawBlueprint */ .W3)(job.inventory, fleet);
    job.report({ hosts: blueprint.targets });
    await job.run.perform(fleet.rehearse ? [fleet.rehearse()] : fleet.access(blueprint.targets, { launch: false }).steps);
    return fleet;
}
function as(job, command) {
    return { ...job, request: { ...job.request, command } };
}


/***/ }),

/***/ 81584:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ tryToTearDown),
/* harmony export */   x: () => (/* binding */ tearDown)
/* harmony export */ });
/* harmony import */ var _core_abortable_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80145);
/* harmony import */ var _core_failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83333);
/* harmony import */ var _engine_run_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(34215);
/* harmony import */ var _report_live_log_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(99597);
/* harmony import */ var _steps_tasks_task_runner_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(19964);
/* harmony import */ var _request_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(19843);






const LONGEST_MS = 10 * 60_000;
/** GitHub gives the steps of a cancelled job five minutes in all. */
const LONGEST_IN_POST_STEP_MS = 2 * 60_000;
/**
 * Runs the `teardown` tasks for the hosts that are about to go, and says whether the removal may go on.
 * `connect` is the step that has logged in to them, if one has.
 */
async function tearDown(job, fleet, leaving, connect) {
    const { inventory, front, run } = job;
    const tasks = inventory.tasks.teardown;
    if (tasks.length === 0 || leaving.length === 0)
        return true;
    const runner = new _steps_tasks_task_runner_js__WEBPACK_IMPORTED_MODULE_3__/* .TaskRunner */ .u({ inventory, fleet, log: front.log });
    runner.check(tasks);
    const outsiders = fleet.members.filter(({ roles }) => roles.length === 0).map(({ name }) => name);
    const audience = { hosts: leaving, ifNamed: outsiders };
    const { targets, delegates } = runner.hostsNeeded(tasks, leaving, outsiders);
    const guests = [...targets, ...delegates].filter((name) => !connect?.hosts.includes(name));
    const policy = fleet.release ? 'tolerate' : 'stop-run';
    const access = guests.length > 0
        ? fleet.access(guests, { launch: false, onFailure: (name) => (targets.includes(name) ? policy : 'tolerate') })
        : undefined;
    const connects = [connect, access?.connect].filter((step) => step !== undefined);
    const steps = [
        ...(access?.steps ?? []),
        ...runner.steps(tasks, { ...audience, connect: connects, onFailure: () => policy }),
    ];
    const before = run.rows.length;
    await run.perform(steps);
    job.report({ facts: runner.registered.facts(targets) });
    return !run.rows.slice(before).some(({ host, failure }) => failure && targets.includes(host));
}
/** The same for machines that cost money. It has a run and a deadline of its own, so nothing in it can keep one alive. */
async function tryToTearDown(job, fleet, leaving) {
    const { request, front } = job;
    const longest = front.job?.cleansUp ? LONGEST_IN_POST_STEP_MS : LONGEST_MS;
    const timeoutMs = Math.min(longest, (0,_request_js__WEBPACK_IMPORTED_MODULE_4__/* .timeLimitOf */ .qn)(request) / 2);
    const onTimeout = () => new _core_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR(`The teardown tasks did not end within ${timeoutMs / 1000} s.`);
    await (0,_core_abortable_js__WEBPACK_IMPORTED_MODULE_0__/* .withDeadline */ .N)({ signal: front.signal, timeoutMs, onTimeout }, async (signal) => {
        const run = new _engine_run_js__WEBPACK_IMPORTED_MODULE_2__/* .Run */ .K({ signal, observer: (0,_report_live_log_js__WEBPACK_IMPORTED_MODULE_5__/* .liveLog */ .N)(front.log) });
        const present = leaving.filter((name) => fleet.hasMachine?.(name) ?? true);
        await tearDown({ ...job, run }, fleet, present).catch((thrown) => front.log.warn(`The teardown tasks were not run. ${(0,_core_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .asFailure */ .h_)(thrown).message}`));
        job.run.rows.push(...run.rows);
    });
}


/***/ })

};
