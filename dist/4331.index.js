export const id = 4331;
export const ids = [4331];
export const modules = {

/***/ 94331:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   runTasks: () => (/* binding */ runTasks)
/* harmony export */ });
/* harmony import */ var _steps_tasks_task_runner_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(19964);
/* harmony import */ var _job_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(94773);
/* harmony import */ var _open_fleet_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(66446);



/** Nothing here can be undone, so a host that fails drops out and the others go on. */
async function runTasks(job) {
    const { inventory, front, run } = job;
    const tasks = inventory.tasks.ready;
    const fleet = await (0,_open_fleet_js__WEBPACK_IMPORTED_MODULE_2__/* .openFleet */ .x)(job);
    const runner = new _steps_tasks_task_runner_js__WEBPACK_IMPORTED_MODULE_0__/* .TaskRunner */ .u({ inventory, fleet, log: front.log });
    runner.check(tasks);
    const hosts = (0,_job_js__WEBPACK_IMPORTED_MODULE_1__/* .limitedTo */ .s)(job, fleet.members) ?? fleet.members.map(({ name }) => name);
    const { targets, delegates } = runner.hostsNeeded(tasks, hosts);
    job.report({ hosts: targets });
    if (targets.length === 0)
        front.log.warn('No `ready` task is for any of the hosts, so there is nothing to run.');
    const { steps, connect } = fleet.access([...targets, ...delegates], {
        launch: false,
        onFailure: (host) => (delegates.includes(host) ? 'tolerate' : 'stop-host'),
    });
    await run.perform([...steps, ...runner.steps(tasks, { hosts, connect, onFailure: () => 'stop-host' })]);
    job.report({ facts: runner.registered.facts(hosts) });
}


/***/ })

};
