export const id = 9756;
export const ids = [9756];
export const modules = {

/***/ 69756:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   runMainStep: () => (/* binding */ runMainStep)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var _commands_attempt_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(47791);
/* harmony import */ var _commands_inputs_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(67521);
/* harmony import */ var _report_closing_log_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(92674);
/* harmony import */ var _report_outputs_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(65468);
/* harmony import */ var _aws_login_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(99655);
/* harmony import */ var _comment_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(28716);
/* harmony import */ var _job_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(45461);
/* harmony import */ var _publish_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(19887);
/* harmony import */ var _runner_log_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(77121);
/* harmony import */ var _state_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(33175);
/* harmony import */ var _tunnel_child_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(51141);















/** Returns the exit status. */
async function runMainStep(execute) {
    const { env } = process;
    const given = (0,_job_js__WEBPACK_IMPORTED_MODULE_10__/* .readInputs */ .Ko)(env);
    const log = (0,_runner_log_js__WEBPACK_IMPORTED_MODULE_12__/* .runnerLog */ .t)((0,_job_js__WEBPACK_IMPORTED_MODULE_10__/* .workspaceOf */ .B3)(env));
    for (const secret of (0,_commands_inputs_js__WEBPACK_IMPORTED_MODULE_5__/* .secretsIn */ .VY)(given))
        log.mask(secret);
    const signal = (0,_commands_attempt_js__WEBPACK_IMPORTED_MODULE_4__/* .abortOnInterruption */ .p)(log);
    let exportKubeconfig = false;
    const outcome = await (0,_commands_attempt_js__WEBPACK_IMPORTED_MODULE_4__/* .attempt */ .C)(given.command || 'up', log, () => {
        const { exportKubeconfig: wanted, ...settings } = (0,_commands_inputs_js__WEBPACK_IMPORTED_MODULE_5__/* .parseInputs */ .TL)(given, 'action', (0,_job_js__WEBPACK_IMPORTED_MODULE_10__/* .unknownInputs */ .qs)(given));
        exportKubeconfig = wanted === true;
        const folder = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(env.RUNNER_TEMP || (0,node_os__WEBPACK_IMPORTED_MODULE_2__.tmpdir)(), 'k8s-bootstrap-'));
        const state = { folder, id: (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomBytes)(8).toString('hex') };
        (0,_state_js__WEBPACK_IMPORTED_MODULE_13__/* .saveState */ .LZ)(state);
        const request = { ...settings, ...(0,_job_js__WEBPACK_IMPORTED_MODULE_10__/* .surroundingsOf */ .ZD)(env, (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(folder, 'kubeconfig')) };
        const beforeCreating = (cluster) => (0,_state_js__WEBPACK_IMPORTED_MODULE_13__/* .recordCreation */ .x8)(state, cluster, request, env);
        const beforeAdmitting = (admittedIn) => (0,_state_js__WEBPACK_IMPORTED_MODULE_13__/* .saveState */ .LZ)(Object.assign(state, { admittedIn }));
        const job = { id: state.id, beforeAdmitting, beforeUsingEc2: () => (0,_aws_login_js__WEBPACK_IMPORTED_MODULE_8__/* .saveAwsLogin */ .CF)(folder, env) };
        const openTunnel = (order) => (0,_tunnel_child_js__WEBPACK_IMPORTED_MODULE_14__/* .startTunnelChild */ .T)(order, folder, log);
        return execute(request, { log, signal, env, beforeCreating, job, openTunnel });
    });
    (0,_publish_js__WEBPACK_IMPORTED_MODULE_11__/* .setOutputs */ .n0)(outcome);
    const notes = outcome.cluster ? (0,_publish_js__WEBPACK_IMPORTED_MODULE_11__/* .exportAccess */ .Vs)(outcome.cluster, env, exportKubeconfig) : [];
    (0,_publish_js__WEBPACK_IMPORTED_MODULE_11__/* .writeSummary */ .Sy)(outcome, log, env);
    await (0,_comment_js__WEBPACK_IMPORTED_MODULE_9__/* .updateComments */ .m)(outcome, given, log, env);
    (0,_report_closing_log_js__WEBPACK_IMPORTED_MODULE_6__/* .printClosing */ .f)(outcome, log, notes);
    return (0,_report_outputs_js__WEBPACK_IMPORTED_MODULE_7__/* .exitStatusOf */ .et)(outcome);
}


/***/ })

};
