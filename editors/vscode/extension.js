const vscode = require("vscode");
const { LanguageClient } = require("vscode-languageclient/node");

let client;

exports.activate = () => {
  const settings = vscode.workspace.getConfiguration("gpuasm");
  const server = { command: settings.get("path"), args: ["lsp", ...settings.get("arguments")] };
  const documentSelector = [{ language: "ptx" }, { language: "amdgpu" }];
  client = new LanguageClient("gpuasm", "gpuasm", server, { documentSelector });
  return client.start();
};

exports.deactivate = () => client?.stop();
